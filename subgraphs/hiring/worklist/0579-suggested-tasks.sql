alter table hiring.task add foreign key (ai_run_id) references intelligence.ai_run;

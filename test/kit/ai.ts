import { eventually } from './workspace.ts';

const SUGGESTION = 'id status title text failure aiRunId viewerCanAccept wasEdited';

export const readSuggestion = (person, { id }, selection = SUGGESTION) =>
  person.query(`query ($id: ID!) { aiSuggestion(id: $id) { ${selection} } }`, { id });

export const requestOf = (kind, subject, instruction) => ({
  kind,
  subjectId: subject.id,
  instruction,
});

export const requestDraft = async (person, ...request) =>
  (await person.mutate('aiSuggestionRequest', requestOf(...request), 'aiSuggestion { id }'))
    .aiSuggestion;

export const written = (person, suggestion) =>
  eventually(async () => {
    const read = await readSuggestion(person, suggestion);
    return read.status !== 'DRAFTING' && read;
  });

/** A suggestion, once the model has written it or failed. */
export const draft = async (person, ...request) =>
  written(person, await requestDraft(person, ...request));

export const readRun = (person, { aiRunId }, selection) =>
  person.query(`query ($id: ID!) { aiRun(id: $id) { ${selection} } }`, { id: aiRunId });

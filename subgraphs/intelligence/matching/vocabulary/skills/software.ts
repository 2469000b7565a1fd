export const SOFTWARE = `
Computer science = computer engineering, Informatik, informatics, informática, информатика, מדעי המחשב
Software development = software engineering, software developer, Programmer, программист, Softwareentwicklung, développement logiciel, desarrollo de software, разработка программного обеспечения, разработка ПО > Computer science
Back-end development = backend, back end, server side, бэкенд > Software development
Front-end development = frontend, front end, фронтенд > Web development
Full-stack development = fullstack, full stack > Back-end development, Front-end development
Web development = web developer, web application, web app, веб-разработка, веб-приложения > Software development
Mobile development = mobile app, mobile application, mobile developer > Software development
Embedded systems = embedded software, firmware, RTOS, microcontroller, embedded developer, real-time embedded > Software development
Object-oriented programming = OOP, OOD, object oriented, object oriented design, ООП > Software development
Design patterns = паттерны проектирования
Multithreading = multi-threading, multithreaded, multi-threaded, concurrency, многопоточность
Algorithms = data structures, алгоритмы
Software architecture = system design, solution architecture, systems architecture
Distributed systems > Software architecture
Microservices = microservice, micro-services, микросервисы, микросервисная
Java = J2EE, JEE, Java EE > Object-oriented programming
Kotlin > Object-oriented programming
Scala > Object-oriented programming
C# = C sharp, CSharp > Object-oriented programming, .NET
C++ = CPP > Object-oriented programming
C > Software development
Go = Golang > Software development
Rust > Software development
Python = Python3 > Software development
Ruby > Software development
PHP > Software development
Perl
Swift = SwiftUI > iOS
Objective-C > iOS
JavaScript = JS, ECMAScript, ES6 > Software development
TypeScript = TS > JavaScript
R = RStudio
MATLAB = Simulink
VBA = Visual Basic
Shell scripting = Bash, Shell, shell script
PowerShell
HTML = HTML5
CSS = CSS3, Sass, SCSS, Tailwind
React = React.js, ReactJS > JavaScript, Front-end development
Angular = AngularJS, Angular.js > JavaScript, Front-end development
Vue = Vue.js, VueJS, Nuxt > JavaScript, Front-end development
Next.js = NextJS > React
Redux > React
jQuery > JavaScript
Node.js = NodeJS, Node > JavaScript, Back-end development
Express = Express.js, ExpressJS > Node.js
NestJS = Nest.js > Node.js
Django > Python, Back-end development
Flask > Python, Back-end development
FastAPI > Python, Back-end development
Spring = Spring Boot, Spring Framework, Spring MVC > Java, Back-end development
Hibernate = JPA > Java
Maven
Gradle
.NET = dotnet, .NET Core, .NET Framework > Software development
ASP.NET = ASP > .NET, Web development
Entity Framework = EF Core > .NET
LINQ > .NET
WCF > .NET, APIs
WPF = WinForms > .NET
Ruby on Rails = Rails > Ruby, Back-end development
Laravel > PHP, Back-end development
Symfony > PHP, Back-end development
WordPress
iOS > Mobile development
Android > Mobile development
React Native > React, Mobile development
Flutter = Dart > Mobile development
Unity = Unity3D
APIs = API, web services
REST APIs = REST, RESTful, REST API, RESTful API > APIs
GraphQL > APIs
gRPC > APIs
SOAP > APIs
Databases = database, DBMS, Datenbanken, базы данных, СУБД, БД
SQL = relational database, RDBMS > Databases
PostgreSQL = Postgres > SQL
MySQL = MariaDB > SQL
SQL Server = MSSQL, MS SQL, MS SQL Server, Microsoft SQL Server, T-SQL > SQL
SSRS = SSIS, SSAS > SQL Server
Oracle = PL/SQL, PLSQL > SQL
SQLite > SQL
NoSQL > Databases
MongoDB = Mongo > NoSQL
Redis > NoSQL
Cassandra > NoSQL
DynamoDB > NoSQL
Elasticsearch = OpenSearch, ELK > NoSQL
Message queues = message broker, брокеры сообщений
Kafka > Message queues
RabbitMQ > Message queues
Cloud computing = cloud, cloud platform, cloud services, cloud infrastructure
AWS = Amazon Web Services, EC2, S3 > Cloud computing
Azure > Cloud computing
Google Cloud = GCP, Google Cloud Platform > Cloud computing
DevOps = SRE, site reliability
Containers = containerisation technology
Docker > Containers
Kubernetes = K8s, OpenShift, EKS, GKE, AKS > Containers
Helm > Kubernetes
Infrastructure as code = IaC > DevOps
Terraform > Infrastructure as code
Ansible > Infrastructure as code
CloudFormation > Infrastructure as code, AWS
CI/CD = continuous integration, continuous delivery, continuous deployment > DevOps
Jenkins > CI/CD
GitHub Actions > CI/CD, Git
GitLab CI > CI/CD, Git
Version control = source control, SVN, TFS
Git = GitHub, GitLab, Bitbucket > Version control
Observability = Datadog, Splunk
Prometheus > Observability
Grafana > Observability
Linux = Unix, Ubuntu, RHEL, Red Hat, Debian, CentOS
Windows = Windows Server
Active Directory = Entra ID
Virtualisation = VMware, Hyper-V
Computer networking = TCP/IP, DNS, DHCP, LAN, WAN, BGP, OSPF, network protocols
IT support = helpdesk, help desk, service desk, desktop support, technical support
System administration = sysadmin, systems administrator, системный администратор
Information security = cybersecurity, cyber security, infosec, network security, информационная безопасность
Penetration testing = pentest, pen testing > Information security
SIEM > Information security
Firewalls = firewall > Information security
ISO 27001 > Information security
Software testing = QA, manual testing, test cases, тестирование
Test automation = automated testing, automation testing, автотесты > Software testing
Unit testing = TDD, test driven development, JUnit, NUnit, pytest, Jest > Test automation
Selenium > Test automation
Cypress > Test automation
Playwright > Test automation
Agile = Kanban
Scrum = Scrum Master > Agile
Jira
UML
BPMN
Data analysis = data analytics, Datenanalyse, análisis de datos, анализ данных, аналитик данных
Data science = data scientist > Data analysis
Statistics = statistical analysis, statistical modelling, SPSS, Stata, статистика > Data analysis
Machine learning = ML, машинное обучение > Data science
Deep learning = neural networks > Machine learning
PyTorch > Deep learning, Python
TensorFlow = Keras > Deep learning
scikit-learn = sklearn > Machine learning, Python
Natural language processing = NLP, LLM, LLMs, large language models > Machine learning
Computer vision = OpenCV > Machine learning
Pandas = NumPy > Python, Data analysis
Data engineering = ETL, ELT, data pipeline
Data warehousing = DWH
Snowflake > Data warehousing
BigQuery > Data warehousing
Redshift > Data warehousing
Big data = Hadoop
Spark = PySpark, Databricks > Big data, Data engineering
Airflow > Data engineering
dbt > Data engineering
Business intelligence = BI, data visualisation, dashboard > Data analysis
Power BI = PowerBI, DAX > Business intelligence
Tableau > Business intelligence
Looker > Business intelligence
A/B testing = split testing
UX design = UX, user experience, UI/UX, interaction design, product design
User research = usability testing > UX design
Figma > UX design
Sketch > UX design
Graphic design
Adobe Creative Suite = Creative Cloud, Adobe CC
Photoshop > Adobe Creative Suite
Illustrator > Adobe Creative Suite
InDesign > Adobe Creative Suite
Video editing = Premiere Pro, Final Cut, After Effects
`;

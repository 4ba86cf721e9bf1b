PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE settings(name TEXT,value TEXT);
INSERT INTO settings VALUES('notice','Welcome');
INSERT INTO settings VALUES('guests','closed');
CREATE TABLE players(
  name TEXT,
  joined INT,
  seen INT,
  address TEXT,
  guest INT,
  banned INT,
  private INT,
  code TEXT,
  code_until INT,
  rating REAL,
  games INT,
  wins INT,
  best_score INT,
  best_progress TEXT,
  read_to INT
);
INSERT INTO players VALUES('ann',1798712550,1798712553,NULL,0,0,0,NULL,1798798951,1500.0,0,0,NULL,NULL,0);
INSERT INTO players VALUES('bob',1798712551,1798712552,NULL,0,0,0,NULL,NULL,1500.0,0,0,0,'dead on floor 1',0);
INSERT INTO players VALUES('cy',1798712551,1798712553,NULL,0,0,0,NULL,NULL,1500.0,0,0,NULL,NULL,0);
INSERT INTO players VALUES('eve',1798712551,1798712551,NULL,0,1,1,NULL,NULL,1500.0,0,0,NULL,NULL,0);
CREATE TABLE ignores(player TEXT,ignored TEXT);
INSERT INTO ignores VALUES('eve','ann');
CREATE TABLE works(
  folder TEXT,
  author TEXT,
  name TEXT,
  file TEXT,
  game TEXT,
  title TEXT,
  version INT,
  bytes INT,
  at INT
);
INSERT INTO works VALUES('work-001a49c94029788a','ann','hall','hall.txt','iteration','hall',2,4096,1798712551);
INSERT INTO works VALUES('work-001a2c22feaec888','ann','saga','saga','iteration','The Long Night',1,16384,1798712551);
INSERT INTO works VALUES('work-001a10f67e7414cb','bob','tale','tale.dream','morpheus','The Cellar',1,4096,1798712551);
CREATE TABLE plays(
  work TEXT,
  player TEXT,
  played INT,
  won INT,
  liked INT
);
INSERT INTO plays VALUES('work-001a49c94029788a','bob',1,1,1);
CREATE TABLE records(
  id INT,
  player TEXT,
  game TEXT,
  "key" TEXT,
  title TEXT,
  work TEXT,
  version INT,
  content INT,
  score INT
);
INSERT INTO records VALUES(1,'bob','iteration','shelf/work-001a49c94029788a/hall.txt','hall','work-001a49c94029788a',1,8843640950209436773,4);
INSERT INTO records VALUES(2,'bob','iteration','shelf/work-001a49c94029788a/hall.txt','hall','work-001a49c94029788a',2,7757732973015517356,6);
CREATE TABLE graves(
  id INT,
  player TEXT,
  game TEXT,
  place INT,
  words TEXT,
  at INT
);
INSERT INTO graves VALUES(1,'bob','run',1,'alas',1798712552);
CREATE TABLE dailies(
  day INT,
  game TEXT,
  player TEXT,
  merit INT,
  place INT
);
COMMIT;

PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE settings(name TEXT,value TEXT);
INSERT INTO settings VALUES('notice','Welcome');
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
INSERT INTO players VALUES('ann',1798702345,1798702345,NULL,0,0,0,NULL,NULL,1500.0,0,0,NULL,NULL,0);
INSERT INTO players VALUES('bob',1798702345,1798702346,NULL,0,0,0,NULL,NULL,1500.0,0,0,0,'dead on floor 1',0);
INSERT INTO players VALUES('eve',1798702346,1798702346,NULL,0,1,0,NULL,NULL,1500.0,0,0,NULL,NULL,0);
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
INSERT INTO works VALUES('work-001a44236b3495c5','ann','hall','hall.txt','iteration','hall',1,4096,1798702345);
CREATE TABLE plays(
  work TEXT,
  player TEXT,
  played INT,
  won INT,
  liked INT
);
INSERT INTO plays VALUES('work-001a44236b3495c5','bob',1,1,1);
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
INSERT INTO records VALUES(1,'bob','iteration','shelf/work-001a44236b3495c5/hall.txt','hall','work-001a44236b3495c5',1,8843640950209436773,4);
CREATE TABLE graves(
  id INT,
  player TEXT,
  game TEXT,
  place INT,
  words TEXT,
  at INT
);
INSERT INTO graves VALUES(1,'bob','run',1,'alas',1798702346);
CREATE TABLE dailies(
  day INT,
  game TEXT,
  player TEXT,
  merit INT,
  place INT
);
INSERT INTO dailies VALUES(20818,'run','bob',0,1);
COMMIT;

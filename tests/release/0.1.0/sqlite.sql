BEGIN TRANSACTION;
CREATE TABLE "account_emailaddress" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "verified" bool NOT NULL, "primary" bool NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "email" varchar(254) NOT NULL);
CREATE TABLE "account_emailconfirmation" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "created" datetime NOT NULL, "sent" datetime NULL, "key" varchar(64) NOT NULL UNIQUE, "email_address_id" integer NOT NULL REFERENCES "account_emailaddress" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_token" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "digest" varchar(64) NOT NULL UNIQUE, "created" datetime NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "accounts_token" VALUES(1,'bot','9243b65a4ec32780beb653c57bfea40206432923ddd2c1a206dbd73d50cc2386','2026-12-26 09:02:58.017778',1);
INSERT INTO "accounts_token" VALUES(2,'bot','0529a8d9595b84339d00fa435f9b983845c0a8f7e1df5293b457b30360629aae','2026-12-26 09:02:58.556564',2);
INSERT INTO "accounts_token" VALUES(3,'bot','dff095073343a19c55c48ce388cb7fed8a139a7219dedabaca01e681b90f1682','2026-12-26 09:02:59.039434',3);
INSERT INTO "accounts_token" VALUES(4,'bot','f42f3a6a36baca4b54fbe2f56739e7306b906cea5a10bd1ba699236f74949c38','2026-12-26 09:02:59.417742',4);
CREATE TABLE "accounts_user" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "username" varchar(60) NOT NULL UNIQUE, "display_name" varchar(60) NOT NULL, "language" varchar(8) NOT NULL, "is_guest" bool NOT NULL, "is_active" bool NOT NULL, "joined" datetime NOT NULL);
INSERT INTO "accounts_user" VALUES(1,'pbkdf2_sha256$1000000$MiOLWQgDtzesc2VBdb4edD$3pbddxCoWA8OkYyJAlClutBsgqnYJpYnA82UEBkIAJs=','2026-12-26 09:02:57.987363','gm','Мастер','en',0,1,'2026-12-26 09:02:57.970505');
INSERT INTO "accounts_user" VALUES(2,'pbkdf2_sha256$1000000$cDtqktvyTrLYStUhMJ83iO$o6VeTS1+7eXqDTkIW2ekA5z4uYUXGalv3DXWw0V9TJk=','2026-12-26 09:02:58.523443','player','Игрок','en',0,1,'2026-12-26 09:02:58.497658');
INSERT INTO "accounts_user" VALUES(3,'pbkdf2_sha256$1000000$7h4XakM12H3k4sFEb7mktL$JnFEozBbfcTOZsZSwp8wwuKGHqPkKUno8gRhPP8ctPc=','2026-12-26 09:02:59.006949','spectator','Зритель','en',0,1,'2026-12-26 09:02:58.998377');
INSERT INTO "accounts_user" VALUES(4,'pbkdf2_sha256$1000000$qwFJfLoi1IX7voPCJjLkEh$vxzC2dUS79vr0yHMeYTuluf8ypxlv2SOlz+/m5HFOpY=','2026-12-26 09:02:59.391404','visitor','Прохожий','en',0,1,'2026-12-26 09:02:59.384204');
INSERT INTO "accounts_user" VALUES(5,'!jg4DBh2pXFLg9XvnsJvuvOWjn5p1SzRTtsGQBQmx','2026-12-26 09:02:59.527626','guest:51db89765453d17cca6cbf2d','Гостья','',1,1,'2026-12-26 09:02:59.522523');
INSERT INTO "accounts_user" VALUES(6,'!tISEmndr4wmAe4F8XCCsxYtlFtV2CdFznPFJpitW','2026-12-26 09:02:59.620631','guest:49df3f70cf77f1163ce16cfc','Новичок','',1,1,'2026-12-26 09:02:59.615667');
INSERT INTO "accounts_user" VALUES(7,'!5JazLpzDpUFWKTlQWDVWIXPY5CZ6pnProECUgZIg','2026-12-26 09:02:59.680154','guest:bb620f55ee2d8691d8437d14','Новичок','',1,1,'2026-12-26 09:02:59.674354');
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_user','Can add user');
INSERT INTO "auth_permission" VALUES(2,1,'change_user','Can change user');
INSERT INTO "auth_permission" VALUES(3,1,'delete_user','Can delete user');
INSERT INTO "auth_permission" VALUES(4,1,'view_user','Can view user');
INSERT INTO "auth_permission" VALUES(5,2,'add_token','Can add token');
INSERT INTO "auth_permission" VALUES(6,2,'change_token','Can change token');
INSERT INTO "auth_permission" VALUES(7,2,'delete_token','Can delete token');
INSERT INTO "auth_permission" VALUES(8,2,'view_token','Can view token');
INSERT INTO "auth_permission" VALUES(9,3,'add_portrait','Can add portrait');
INSERT INTO "auth_permission" VALUES(10,3,'change_portrait','Can change portrait');
INSERT INTO "auth_permission" VALUES(11,3,'delete_portrait','Can delete portrait');
INSERT INTO "auth_permission" VALUES(12,3,'view_portrait','Can view portrait');
INSERT INTO "auth_permission" VALUES(13,4,'add_sheet','Can add sheet');
INSERT INTO "auth_permission" VALUES(14,4,'change_sheet','Can change sheet');
INSERT INTO "auth_permission" VALUES(15,4,'delete_sheet','Can delete sheet');
INSERT INTO "auth_permission" VALUES(16,4,'view_sheet','Can view sheet');
INSERT INTO "auth_permission" VALUES(17,5,'add_version','Can add version');
INSERT INTO "auth_permission" VALUES(18,5,'change_version','Can change version');
INSERT INTO "auth_permission" VALUES(19,5,'delete_version','Can delete version');
INSERT INTO "auth_permission" VALUES(20,5,'view_version','Can view version');
INSERT INTO "auth_permission" VALUES(21,6,'add_rulebook','Can add rulebook');
INSERT INTO "auth_permission" VALUES(22,6,'change_rulebook','Can change rulebook');
INSERT INTO "auth_permission" VALUES(23,6,'delete_rulebook','Can delete rulebook');
INSERT INTO "auth_permission" VALUES(24,6,'view_rulebook','Can view rulebook');
INSERT INTO "auth_permission" VALUES(25,7,'add_campaign','Can add campaign');
INSERT INTO "auth_permission" VALUES(26,7,'change_campaign','Can change campaign');
INSERT INTO "auth_permission" VALUES(27,7,'delete_campaign','Can delete campaign');
INSERT INTO "auth_permission" VALUES(28,7,'view_campaign','Can view campaign');
INSERT INTO "auth_permission" VALUES(29,8,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(30,8,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(31,8,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(32,8,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(33,9,'add_invite','Can add invite');
INSERT INTO "auth_permission" VALUES(34,9,'change_invite','Can change invite');
INSERT INTO "auth_permission" VALUES(35,9,'delete_invite','Can delete invite');
INSERT INTO "auth_permission" VALUES(36,9,'view_invite','Can view invite');
INSERT INTO "auth_permission" VALUES(37,10,'add_decision','Can add decision');
INSERT INTO "auth_permission" VALUES(38,10,'change_decision','Can change decision');
INSERT INTO "auth_permission" VALUES(39,10,'delete_decision','Can delete decision');
INSERT INTO "auth_permission" VALUES(40,10,'view_decision','Can view decision');
INSERT INTO "auth_permission" VALUES(41,11,'add_event','Can add event');
INSERT INTO "auth_permission" VALUES(42,11,'change_event','Can change event');
INSERT INTO "auth_permission" VALUES(43,11,'delete_event','Can delete event');
INSERT INTO "auth_permission" VALUES(44,11,'view_event','Can view event');
INSERT INTO "auth_permission" VALUES(45,12,'add_receipt','Can add receipt');
INSERT INTO "auth_permission" VALUES(46,12,'change_receipt','Can change receipt');
INSERT INTO "auth_permission" VALUES(47,12,'delete_receipt','Can delete receipt');
INSERT INTO "auth_permission" VALUES(48,12,'view_receipt','Can view receipt');
INSERT INTO "auth_permission" VALUES(49,13,'add_roster','Can add roster');
INSERT INTO "auth_permission" VALUES(50,13,'change_roster','Can change roster');
INSERT INTO "auth_permission" VALUES(51,13,'delete_roster','Can delete roster');
INSERT INTO "auth_permission" VALUES(52,13,'view_roster','Can view roster');
INSERT INTO "auth_permission" VALUES(53,14,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(54,14,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(55,14,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(56,14,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(57,15,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(58,15,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(59,15,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(60,15,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(61,16,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(62,16,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(63,16,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(64,16,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(65,17,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(66,17,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(67,17,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(68,17,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(69,18,'add_emailaddress','Can add email address');
INSERT INTO "auth_permission" VALUES(70,18,'change_emailaddress','Can change email address');
INSERT INTO "auth_permission" VALUES(71,18,'delete_emailaddress','Can delete email address');
INSERT INTO "auth_permission" VALUES(72,18,'view_emailaddress','Can view email address');
INSERT INTO "auth_permission" VALUES(73,19,'add_emailconfirmation','Can add email confirmation');
INSERT INTO "auth_permission" VALUES(74,19,'change_emailconfirmation','Can change email confirmation');
INSERT INTO "auth_permission" VALUES(75,19,'delete_emailconfirmation','Can delete email confirmation');
INSERT INTO "auth_permission" VALUES(76,19,'view_emailconfirmation','Can view email confirmation');
CREATE TABLE "campaigns_campaign" ("id" varchar(40) NOT NULL PRIMARY KEY, "table" text NOT NULL CHECK ((JSON_VALID("table") OR "table" IS NULL)), "rulebook" varchar(40) NOT NULL, "seq" bigint NOT NULL, "published" bool NOT NULL, "chronicle_key" varchar(40) NOT NULL, "created" datetime NOT NULL);
INSERT INTO "campaigns_campaign" VALUES('aj83x4zvjj','{"name": "\u041f\u0435\u0440\u0435\u043f\u0440\u0430\u0432\u0430", "rulebook": "bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903", "language": "ru", "typed_dice": true, "public_rolls": true, "operation": "\u0422\u0438\u0445\u0430\u044f \u0432\u043e\u0434\u0430", "scene": "\u041f\u0440\u0438\u0447\u0430\u043b", "mission": "\u0412\u0437\u044f\u0442\u044c \u043f\u0430\u0440\u043e\u043c"}','burning-waters',88,1,'q4374lisi7xd2l5869o4xg97','2026-12-26 09:02:59.447518');
INSERT INTO "campaigns_campaign" VALUES('wfrk2x4clo','{"name": "Last Gas", "rulebook": "27fd051eb2486fea689c17bfd81f69622698aefec68eae18eb94b4bd1cd5e5dd", "language": "en", "typed_dice": true, "public_rolls": true, "operation": "\u0422\u0438\u0445\u0430\u044f \u0432\u043e\u0434\u0430", "scene": "\u041f\u0440\u0438\u0447\u0430\u043b", "mission": "\u0412\u0437\u044f\u0442\u044c \u043f\u0430\u0440\u043e\u043c"}','filthy-huns',63,1,'rah6szhux4biv13wl79ls3wj','2026-12-26 09:03:01.122429');
CREATE TABLE "campaigns_campaign_portraits" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "campaign_id" varchar(40) NOT NULL REFERENCES "campaigns_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "portrait_id" varchar(64) NOT NULL REFERENCES "sheets_portrait" ("digest") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "campaigns_campaign_portraits" VALUES(1,'aj83x4zvjj','064db384682752406b66281f137a84d081fc54b9d2ec8e4717ef5e102b54feaa');
INSERT INTO "campaigns_campaign_portraits" VALUES(2,'wfrk2x4clo','f30ef4e169c42d5deb9c13c9fa524f443f477f6f870e658a3590a7a6ee2159ac');
CREATE TABLE "campaigns_decision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(40) NOT NULL, "kind" varchar(16) NOT NULL, "form" varchar(40) NOT NULL, "title" text NOT NULL CHECK ((JSON_VALID("title") OR "title" IS NULL)), "owner" varchar(40) NOT NULL, "seat" varchar(40) NOT NULL, "actor" varchar(40) NOT NULL, "move" varchar(40) NOT NULL, "chain" varchar(40) NOT NULL, "secret" bool NOT NULL, "to" text NOT NULL CHECK ((JSON_VALID("to") OR "to" IS NULL)), "version" varchar(64) NOT NULL, "thread" text NOT NULL CHECK ((JSON_VALID("thread") OR "thread" IS NULL)), "at" datetime NOT NULL, "opened_by" bigint NOT NULL, "closed_by" bigint NULL, "campaign_id" varchar(40) NOT NULL REFERENCES "campaigns_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "decision_key" UNIQUE ("campaign_id", "key"));
INSERT INTO "campaigns_decision" VALUES(1,'6gcfpokcns','form','first_bonds','{"code": "ask_first_bonds", "values": {}}','kl75otgjih','','kl75otgjih','first_bonds','1uvoizt0kh',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "1uvoizt0kh", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "first_bonds", "actor": "kl75otgjih", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "first_bonds", "values": [2, 1, 1]}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:02:59.759980',18,19,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(2,'spp25qxf68','form','asked','{"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}','j52s4y675u','','j52s4y675u','letter_home','epxir2aut01',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "epxir2aut01", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "letter_home", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "begin"}]}]}','2026-12-26 09:03:00.013500',33,36,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(3,'kh9jlvdi26','form','asked','{"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}','kl75otgjih','','kl75otgjih','letter_home','epxir2aut02',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "epxir2aut02", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "letter_home", "actor": "kl75otgjih", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "begin"}]}]}','2026-12-26 09:03:00.013580',34,37,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(4,'b9m6gcr7v9','form','asked','{"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}','6a1ru593i6','','6a1ru593i6','letter_home','epxir2aut03',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "epxir2aut03", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "letter_home", "actor": "6a1ru593i6", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "begin"}]}]}','2026-12-26 09:03:00.013647',35,38,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(5,'n31fhvlbhf','form','letter','{"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}','j52s4y675u','','j52s4y675u','letter_home','epxir2aut01',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "epxir2aut01", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "letter_home", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "letter", "mission_xp": 1, "valour_xp": 3, "valour_once": true}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.027691',36,39,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(6,'9ugzhtvrz3','form','letter','{"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}','kl75otgjih','','kl75otgjih','letter_home','epxir2aut02',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "epxir2aut02", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "letter_home", "actor": "kl75otgjih", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "letter", "mission_xp": 1, "valour_xp": 3, "valour_once": true}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.046567',37,40,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(7,'kobmwe3kzf','form','letter','{"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}','6a1ru593i6','','6a1ru593i6','letter_home','epxir2aut03',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "epxir2aut03", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "letter_home", "actor": "6a1ru593i6", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "letter", "mission_xp": 1, "valour_xp": 3, "valour_once": true}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.057680',38,41,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(8,'woalpo7wh1','form','tell','{"ru": "\u041d\u0435\u043f\u043e\u043b\u043d\u044b\u0439 \u043e\u0442\u0432\u0435\u0442", "en": "A partial answer"}','','','j52s4y675u','assess','gm3xa08yvu',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "gm3xa08yvu", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "tactics", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "tell", "by": "gm", "prompt": {"ru": "\u041d\u0435\u043f\u043e\u043b\u043d\u044b\u0439 \u043e\u0442\u0432\u0435\u0442", "en": "A partial answer"}}]}]}','2026-12-26 09:03:00.195598',50,51,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(9,'oyijs4vtji','shot','shot','{"code": "ask_shot", "values": {}}','j52s4y675u','','j52s4y675u','attack','bswrb7jfxw',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "bswrb7jfxw", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "attack", "actor": "j52s4y675u", "target": "ua9645cwsz", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "attack", "dice": 0, "rows": 0, "factors": [], "ranged": false, "damage": null, "at": "target"}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.236277',54,55,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(10,'uv5lt1d68u','dice','dice','{"code": "ask_dice", "values": {"what": {"code": "damage", "values": {}}}}','j52s4y675u','','j52s4y675u','attack','bswrb7jfxw',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "bswrb7jfxw", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "attack", "actor": "j52s4y675u", "target": "ua9645cwsz", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "volley", "reckoning": {"damage": 3, "start": "direct", "rows": [{"label": {"code": "size_ratio", "values": {}}, "value": -1, "about": [["j52s4y675u", "size"], ["ua9645cwsz", "size"]]}], "dice": [{"label": {"ru": "\u0420\u0430\u0437\u0431\u0440\u043e\u0441", "en": "Spray"}, "value": 1, "about": [["j52s4y675u", "weapons.1"]]}, {"label": {"ru": "\u0427\u0430\u0441\u0442\u0438\u0447\u043d\u043e\u0435 \u0443\u043a\u0440\u044b\u0442\u0438\u0435", "en": "Partial cover"}, "value": -1, "about": []}], "out_of_reach": false, "no_stress": false}, "weapon": {"name": {"ru": "\u0410\u0432\u0442\u043e\u043c\u0430\u0442", "en": "Automatic carbine"}, "text": {"ru": "", "en": ""}, "starter": true, "kind": "firearm", "damage": 3, "outer_damage": null, "ranges": [], "only_in_range": false, "tags": ["spray"], "effects": [], "innate": false}, "shooter": ""}]}]}','2026-12-26 09:03:00.263061',55,56,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(11,'30w8p0bb0p','pick','pick','{"code": "ask_pick_up_to", "values": {"count": 1}}','kl75otgjih','','kl75otgjih','help','vvrhvkwi7y',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "vvrhvkwi7y", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "help", "actor": "kl75otgjih", "target": "j52s4y675u", "vouched": true, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "pick", "by": "actor", "count": 1, "at_least": 0, "among": [], "repeat": false, "exclude_picked": false, "take_all": false, "players_only": false, "price": "bond", "price_stress": 0, "suggest": [], "pin": false, "prompt": {"ru": "", "en": ""}}, {"do": "counter", "who": "actor", "counter": "xp", "by": 1, "dice": 0, "lasting": false}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.295536',57,58,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(12,'l1no4yd8kf','form','letter','{"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}','6a1ru593i6','','6a1ru593i6','letter_home','jnbohuh5u0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "jnbohuh5u0", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "letter_home", "actor": "6a1ru593i6", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "letter", "mission_xp": 1, "valour_xp": 3, "valour_once": true}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.324961',59,60,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(13,'wes74o1v78','form','target','{"ru": "\u0412\u043e\u043b\u044f", "en": "Impose Will"}','j52s4y675u','','j52s4y675u','impose_will','er3g7zctbe',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "er3g7zctbe", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [4, 4], "frames": [{"move": "impose_will", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "ask", "what": "target"}, {"do": "ask", "what": "way"}, {"do": "ask", "what": "terms"}, {"do": "commit"}]}]}','2026-12-26 09:03:00.357292',61,62,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(14,'wwe5axkae6','pick','pick','{"code": "ask_pick", "values": {"count": 1}}','kl75otgjih','','j52s4y675u','impose_will','er3g7zctbe',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "er3g7zctbe", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "impose_will", "actor": "j52s4y675u", "target": "kl75otgjih", "vouched": false, "way": "", "stat": "leadership", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "pick", "by": "target", "count": 1, "at_least": 1, "among": ["obey", "defy"], "repeat": false, "exclude_picked": false, "take_all": false, "players_only": false, "price": null, "price_stress": 0, "suggest": [], "pin": false, "prompt": {"ru": "", "en": ""}}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.375950',62,63,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(15,'5h34jh6ohs','form','terms','{"ru": "\u0417\u0430\u043f\u0440\u043e\u0441", "en": "Petition"}','j52s4y675u','','j52s4y675u','petition','p3brw3lisg',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "p3brw3lisg", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [4, 4], "frames": [{"move": "petition", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "ask", "what": "terms"}, {"do": "commit"}]}]}','2026-12-26 09:03:00.412652',64,65,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(16,'eh3jgf3fpi','pick','pick','{"code": "ask_pick", "values": {"count": 1}}','','','j52s4y675u','petition','p3brw3lisg',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "p3brw3lisg", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "petition", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "leadership", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "pick", "by": "gm", "count": 1, "at_least": 1, "among": [], "repeat": false, "exclude_picked": false, "take_all": false, "players_only": false, "price": null, "price_stress": 0, "suggest": [], "pin": false, "prompt": {"ru": "", "en": ""}}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.430721',65,66,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(17,'vd7umb7zxj','harm','harm','{"code": "ask_harm", "values": {"who": {"sheet": "kl75otgjih"}, "what": {"items": [{"items": [{"code": "stress", "values": {}}, 1], "gap": " "}, {"items": [{"code": "wounds", "values": {}}, 1], "gap": " "}], "gap": ", "}}}','kl75otgjih','','','','ddswooy6ja',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "ddswooy6ja", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "", "actor": "", "target": "kl75otgjih", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "wound", "strike": {"do": "strike", "stress": 1, "wounds": 1, "criticals": 0, "attack": true, "tags": [], "pierces": true}, "proposal": null}]}]}','2026-12-26 09:03:00.458738',67,68,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(18,'ipuj2188p2','harm','harm','{"code": "ask_harm", "values": {"who": {"sheet": "6a1ru593i6"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 6], "gap": " "}, {"items": [{"code": "criticals", "values": {}}, 3], "gap": " "}], "gap": ", "}}}','6a1ru593i6','','','','nombd1d0zs',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "nombd1d0zs", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "", "actor": "", "target": "6a1ru593i6", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "wound", "strike": {"do": "strike", "stress": 0, "wounds": 6, "criticals": 3, "attack": true, "tags": [], "pierces": true}, "proposal": null}]}]}','2026-12-26 09:03:00.496084',69,70,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(19,'z5j7pe1ie1','dice','dice','{"code": "ask_dice", "values": {"what": {"ru": "\u041a\u0440\u0438\u0442\u0438\u0447\u0435\u0441\u043a\u043e\u0435 \u0440\u0430\u043d\u0435\u043d\u0438\u0435", "en": "Critical Wound"}}}','6a1ru593i6','','6a1ru593i6','critical_wound','nombd1d0zs',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "nombd1d0zs", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "critical_wound", "actor": "6a1ru593i6", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"code": "wounds", "values": {}}, "value": 6, "about": []}]}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.528301',71,72,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(20,'9vgaw5qk52','harm','harm','{"code": "ask_harm", "values": {"who": {"sheet": "6a1ru593i6"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 6], "gap": " "}, {"items": [{"code": "criticals", "values": {}}, 3], "gap": " "}], "gap": ", "}}}','6a1ru593i6','','','','tpahrf9x18',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "tpahrf9x18", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "", "actor": "", "target": "6a1ru593i6", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "wound", "strike": {"do": "strike", "stress": 0, "wounds": 6, "criticals": 3, "attack": true, "tags": [], "pierces": true}, "proposal": null}]}]}','2026-12-26 09:03:00.559636',73,74,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(21,'gocqk7f4r8','death','death','{"code": "ask_death", "values": {"who": {"sheet": "6a1ru593i6"}}}','','','6a1ru593i6','','tpahrf9x18',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "tpahrf9x18", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "", "actor": "", "target": "6a1ru593i6", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": []}, {"move": "", "actor": "6a1ru593i6", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "doom", "lethal": true, "from_harm": true}]}]}','2026-12-26 09:03:00.574182',74,75,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(22,'l80rghfmwl','form','asked','{"ru": "\u0422\u0440\u043e\u0444\u0435\u0438", "en": "Scrounge"}','j52s4y675u','','j52s4y675u','scrounge','x1d8uirtif0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "x1d8uirtif0", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "scrounge", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "begin"}]}]}','2026-12-26 09:03:00.681235',78,79,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(23,'i57yopuxd4','pick','pick','{"code": "ask_pick_up_to", "values": {"count": 3}}','j52s4y675u','','j52s4y675u','assault','bkf93klojf',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "bkf93klojf", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assault", "actor": "j52s4y675u", "target": "ua9645cwsz", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "pick", "by": "actor", "count": 3, "at_least": 0, "among": [], "repeat": false, "exclude_picked": false, "take_all": false, "players_only": false, "price": null, "price_stress": 0, "suggest": [], "pin": false, "prompt": {"ru": "", "en": ""}}, {"do": "return_fire", "factors": ["moving"]}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.708137',80,NULL,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(24,'vxnpknopsd','harm','harm','{"code": "ask_harm", "values": {"who": {"sheet": "kl75otgjih"}, "what": {"items": [{"items": [{"code": "stress", "values": {}}, 1], "gap": " "}, {"items": [{"code": "wounds", "values": {}}, 2], "gap": " "}], "gap": ", "}}}','kl75otgjih','6kp2z0gaqt','','','26z21rhppc',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "26z21rhppc", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "", "actor": "", "target": "kl75otgjih", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "wound", "strike": {"do": "strike", "stress": 1, "wounds": 2, "criticals": 0, "attack": true, "tags": [], "pierces": true}, "proposal": null}]}]}','2026-12-26 09:03:00.723810',81,NULL,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(25,'gb8bn4php7','dice','dice','{"code": "ask_dice", "values": {"what": {"ru": "\u041e\u0446\u0435\u043d\u043a\u0430", "en": "Assess"}}}','kl75otgjih','','kl75otgjih','assess','cuuxonbvf2',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "cuuxonbvf2", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "kl75otgjih", "target": "", "vouched": false, "way": "", "stat": "tactics", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u0422\u0430\u043a\u0442\u0438\u043a\u0430", "en": "Tactics"}, "value": 1, "about": [["kl75otgjih", "stats.tactics"]]}]}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.762032',84,NULL,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(26,'jbc8canq34','form','asked','{"ru": "\u0410\u0442\u0430\u043a\u0430", "en": "Attack"}','j52s4y675u','','j52s4y675u','attack','x900okqzow0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "x900okqzow0", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "attack", "actor": "j52s4y675u", "target": "ua9645cwsz", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "begin"}]}]}','2026-12-26 09:03:00.782087',85,NULL,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(27,'q6k0hpr0im','form','terms','{"ru": "\u0414\u0435\u0439\u0441\u0442\u0432\u0438\u0435 \u0432 \u0431\u043e\u044e", "en": "Battle Action"}','kl75otgjih','','kl75otgjih','battle_action','mi91jdi0r3',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "mi91jdi0r3", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [2, 3], "frames": [{"move": "battle_action", "actor": "kl75otgjih", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "ask", "what": "terms"}, {"do": "commit"}]}]}','2026-12-26 09:03:00.803907',86,NULL,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(28,'1ftmjfqhbl','shot','shot','{"code": "ask_shot", "values": {}}','7b4wiswdil','','7b4wiswdil','attack','vpj0flpjwq',1,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','{"chain": "vpj0flpjwq", "branch": "", "forks": 0, "secret": true, "waived": false, "external": true, "faces": [], "frames": [{"move": "attack", "actor": "7b4wiswdil", "target": "j52s4y675u", "vouched": true, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "attack", "dice": 0, "rows": 0, "factors": [], "ranged": false, "damage": null, "at": "target"}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:00.826612',87,NULL,'aj83x4zvjj');
INSERT INTO "campaigns_decision" VALUES(29,'yx9z0qqzpr','dice','dice','{"code": "ask_dice", "values": {"what": {"ru": "\u0411\u0430\u043a\u0441\u044b", "en": "Cash"}}}','4opcove4kf','','4opcove4kf','enlist','vzuinz4mql',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "vzuinz4mql", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "enlist", "actor": "4opcove4kf", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "counter", "who": "actor", "counter": "cash", "by": 1, "dice": 1, "lasting": false}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:01.207062',7,8,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(30,'1d3penec7d','dice','dice','{"code": "ask_dice", "values": {"what": {"ru": "\u0411\u0430\u043a\u0441\u044b", "en": "Cash"}}}','wsimiqb7ae','','wsimiqb7ae','enlist','0w6fi5leim',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "0w6fi5leim", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "enlist", "actor": "wsimiqb7ae", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "counter", "who": "actor", "counter": "cash", "by": 1, "dice": 1, "lasting": false}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:01.242482',10,11,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(31,'2wsvj34sjd','hold','hold','{"code": "ask_hold", "values": {"total": 6}}','4opcove4kf','','4opcove4kf','assess','psmpv43j9d',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "psmpv43j9d", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "4opcove4kf", "target": "", "vouched": false, "way": "", "stat": "skill", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "hold", "lines": [{"label": {"ru": "\u041c\u0430\u0441\u0442\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Skill"}, "value": 0, "about": [["4opcove4kf", "stats.skill"]]}], "dice": [3, 3], "thrown": 6, "typed": true, "helper": ""}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:01.458309',29,30,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(32,'g7lylx6fka','form','tell','{"ru": "\u041d\u0435 \u043b\u0433\u0438, \u043d\u043e \u0443\u0442\u0430\u0438 \u0447\u0430\u0441\u0442\u044c.", "en": "Tell no lie, but hold something back."}','','','4opcove4kf','assess','psmpv43j9d',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "psmpv43j9d", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "4opcove4kf", "target": "", "vouched": false, "way": "", "stat": "skill", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "tell", "by": "gm", "prompt": {"ru": "\u041d\u0435 \u043b\u0433\u0438, \u043d\u043e \u0443\u0442\u0430\u0438 \u0447\u0430\u0441\u0442\u044c.", "en": "Tell no lie, but hold something back."}}]}]}','2026-12-26 09:03:01.484196',30,31,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(33,'f0hvacd1dc','shot','shot','{"code": "ask_shot", "values": {}}','4opcove4kf','','4opcove4kf','shoot','muj031eq0o',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "muj031eq0o", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "shoot", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "aim", "melee": false}, {"do": "ask", "what": "terms"}, {"do": "commit"}]}]}','2026-12-26 09:03:01.547666',34,35,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(34,'3jbxeuvss0','dice','dice','{"code": "ask_dice", "values": {"what": {"ru": "\u041f\u0443\u0448\u043a\u0438, \u0430\u0432\u0442\u043e\u043c\u0430\u0442\u044b \u0438 \u0433\u0440\u0430\u043d\u0430\u0442\u044b", "en": "Guns, Rifles and Grenades"}}}','4opcove4kf','','4opcove4kf','shoot','muj031eq0o',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "muj031eq0o", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "shoot", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": {"weapon": {"name": {"ru": "\u041a\u0430\u0440\u0430\u0431\u0438\u043d", "en": "Carbine"}, "text": {"ru": "\u0412\u0440\u043e\u0434\u0435 M16.", "en": "An M16 or the like."}, "starter": false, "kind": "firearm", "damage": 2, "outer_damage": null, "ranges": ["near"], "only_in_range": false, "tags": ["rapid"], "effects": [], "innate": false}, "situations": {"h25f6mfvki": {"cover": 1, "factors": [], "suppression": 0, "attacker_size": "", "target_size": "", "range": "", "mode": "", "outer": false}}, "extras": [[{"code": "by_hand", "values": {}}, 0, 0]], "react": true}, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u0411\u0438\u0442\u0432\u0430", "en": "Battle"}, "value": 1, "about": [["4opcove4kf", "stats.battle"]]}]}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:01.577972',35,36,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(35,'rubgo47qjf','dice','dice','{"code": "ask_dice", "values": {"what": {"code": "damage", "values": {}}}}','4opcove4kf','','4opcove4kf','shoot','muj031eq0o',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "muj031eq0o", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "shoot", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "volley", "reckoning": {"damage": 2, "start": "direct", "rows": [], "dice": [{"label": {"ru": "\u0421\u043b\u0430\u0431\u043e\u0435 \u0443\u043a\u0440\u044b\u0442\u0438\u0435", "en": "Weak cover"}, "value": -1, "about": []}, {"label": {"ru": "\u041f\u0443\u0448\u043a\u0438, \u0430\u0432\u0442\u043e\u043c\u0430\u0442\u044b \u0438 \u0433\u0440\u0430\u043d\u0430\u0442\u044b", "en": "Guns, Rifles and Grenades"}, "value": 1, "about": []}], "out_of_reach": false, "no_stress": false}, "weapon": {"name": {"ru": "\u041a\u0430\u0440\u0430\u0431\u0438\u043d", "en": "Carbine"}, "text": {"ru": "\u0412\u0440\u043e\u0434\u0435 M16.", "en": "An M16 or the like."}, "starter": false, "kind": "firearm", "damage": 2, "outer_damage": null, "ranges": ["near"], "only_in_range": false, "tags": ["rapid"], "effects": [], "innate": false}, "shooter": ""}]}]}','2026-12-26 09:03:01.608964',36,37,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(36,'ykgebxxwe1','form','way','{"ru": "\u041f\u043e\u043c\u043e\u0447\u044c", "en": "Help"}','wsimiqb7ae','','wsimiqb7ae','help','wpg2gq1teh',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "wpg2gq1teh", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [4, 4], "frames": [{"move": "help", "actor": "wsimiqb7ae", "target": "4opcove4kf", "vouched": true, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "ask", "what": "way"}, {"do": "ask", "what": "terms"}, {"do": "commit"}]}]}','2026-12-26 09:03:01.659225',38,39,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(37,'jole3of9sb','form','price','{"ru": "\u041a\u0430\u043a\u0430\u044f \u0434\u043e\u043b\u044f \u043d\u0435\u043f\u0440\u0438\u044f\u0442\u043d\u043e\u0441\u0442\u0435\u0439 \u0434\u043e\u0441\u0442\u0430\u0451\u0442\u0441\u044f \u043f\u043e\u043c\u043e\u0449\u043d\u0438\u043a\u0443?", "en": "What share of the trouble falls on the helper?"}','','','wsimiqb7ae','help','wpg2gq1teh',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "wpg2gq1teh", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "help", "actor": "wsimiqb7ae", "target": "4opcove4kf", "vouched": true, "way": "roll", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "price", "who": "actor", "prompt": {"ru": "\u041a\u0430\u043a\u0430\u044f \u0434\u043e\u043b\u044f \u043d\u0435\u043f\u0440\u0438\u044f\u0442\u043d\u043e\u0441\u0442\u0435\u0439 \u0434\u043e\u0441\u0442\u0430\u0451\u0442\u0441\u044f \u043f\u043e\u043c\u043e\u0449\u043d\u0438\u043a\u0443?", "en": "What share of the trouble falls on the helper?"}, "instead": {"ru": "", "en": ""}}]}]}','2026-12-26 09:03:01.686807',39,40,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(38,'tqt60go75n','harm','harm','{"code": "ask_harm", "values": {"who": {"sheet": "wsimiqb7ae"}, "what": {"items": [{"items": [{"code": "stress", "values": {}}, 1], "gap": " "}, {"items": [{"code": "wounds", "values": {}}, 1], "gap": " "}], "gap": ", "}}}','wsimiqb7ae','','','','y8oe69dwli',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "y8oe69dwli", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "", "actor": "", "target": "wsimiqb7ae", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "wound", "strike": {"do": "strike", "stress": 1, "wounds": 1, "criticals": 0, "attack": true, "tags": [], "pierces": true}, "proposal": null}]}]}','2026-12-26 09:03:01.721063',41,42,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(39,'9bjbsaanzg','harm','harm','{"code": "ask_harm", "values": {"who": {"sheet": "ccr2d4dyem"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 6], "gap": " "}, {"items": [{"code": "criticals", "values": {}}, 3], "gap": " "}], "gap": ", "}}}','ccr2d4dyem','','','','ue66hgbh2w',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "ue66hgbh2w", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "", "actor": "", "target": "ccr2d4dyem", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "wound", "strike": {"do": "strike", "stress": 0, "wounds": 6, "criticals": 3, "attack": true, "tags": [], "pierces": true}, "proposal": null}]}]}','2026-12-26 09:03:01.770164',43,44,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(40,'txufr11o1z','harm','harm','{"code": "ask_harm", "values": {"who": {"sheet": "ccr2d4dyem"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 6], "gap": " "}, {"items": [{"code": "criticals", "values": {}}, 3], "gap": " "}], "gap": ", "}}}','ccr2d4dyem','','','','qrg33bckyb',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "qrg33bckyb", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "", "actor": "", "target": "ccr2d4dyem", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "wound", "strike": {"do": "strike", "stress": 0, "wounds": 6, "criticals": 3, "attack": true, "tags": [], "pierces": true}, "proposal": null}]}]}','2026-12-26 09:03:01.809071',45,46,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(41,'te7q1hpxa5','death','death','{"code": "ask_death", "values": {"who": {"sheet": "ccr2d4dyem"}}}','','','ccr2d4dyem','','qrg33bckyb',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "qrg33bckyb", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "", "actor": "", "target": "ccr2d4dyem", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": []}, {"move": "", "actor": "ccr2d4dyem", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "doom", "lethal": true, "from_harm": true}]}]}','2026-12-26 09:03:01.833753',46,47,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(42,'z4kuzsdxo8','form','asked','{"ru": "\u0412 \u043f\u043e\u0438\u0441\u043a\u0430\u0445 \u043d\u0430\u0436\u0438\u0432\u044b", "en": "Scrounge"}','4opcove4kf','','4opcove4kf','scrounge','tj7xrppvfd0',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "tj7xrppvfd0", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "scrounge", "actor": "4opcove4kf", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "begin"}]}]}','2026-12-26 09:03:01.932702',50,51,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(43,'jd6gwh5oq0','shot','shot','{"code": "ask_shot", "values": {}}','4opcove4kf','','4opcove4kf','assault','2w96zedkp9',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "2w96zedkp9", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assault", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "attack", "dice": 0, "rows": 0, "factors": [], "ranged": false, "damage": null, "at": "target"}, {"do": "pick", "by": "gm", "count": 1, "at_least": 1, "among": [], "repeat": false, "exclude_picked": false, "take_all": false, "players_only": false, "price": null, "price_stress": 0, "suggest": [], "pin": false, "prompt": {"ru": "", "en": ""}}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:01.946021',52,53,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(44,'y8sqxgqa8o','dice','dice','{"code": "ask_dice", "values": {"what": {"code": "damage", "values": {}}}}','4opcove4kf','','4opcove4kf','assault','2w96zedkp9',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "2w96zedkp9", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assault", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "volley", "reckoning": {"damage": 2, "start": "direct", "rows": [], "dice": [{"label": {"ru": "\u0421\u043b\u0430\u0431\u043e\u0435 \u0443\u043a\u0440\u044b\u0442\u0438\u0435", "en": "Weak cover"}, "value": -1, "about": []}], "out_of_reach": false, "no_stress": false}, "weapon": {"name": {"ru": "\u041a\u0430\u0440\u0430\u0431\u0438\u043d", "en": "Carbine"}, "text": {"ru": "\u0412\u0440\u043e\u0434\u0435 M16.", "en": "An M16 or the like."}, "starter": false, "kind": "firearm", "damage": 2, "outer_damage": null, "ranges": ["near"], "only_in_range": false, "tags": ["rapid"], "effects": [], "innate": false}, "shooter": ""}]}]}','2026-12-26 09:03:01.960788',53,54,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(45,'ux9ns1r4oo','pick','pick','{"code": "ask_pick", "values": {"count": 1}}','','','4opcove4kf','assault','2w96zedkp9',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "2w96zedkp9", "branch": "", "forks": 1, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assault", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "pick", "by": "gm", "count": 1, "at_least": 1, "among": [], "repeat": false, "exclude_picked": false, "take_all": false, "players_only": false, "price": null, "price_stress": 0, "suggest": [], "pin": false, "prompt": {"ru": "", "en": ""}}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:01.960959',53,NULL,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(46,'5xs6gk3tw4','harm','harm','{"code": "ask_harm", "values": {"who": {"sheet": "wsimiqb7ae"}, "what": {"items": [{"items": [{"code": "stress", "values": {}}, 1], "gap": " "}, {"items": [{"code": "wounds", "values": {}}, 2], "gap": " "}], "gap": ", "}}}','wsimiqb7ae','jjzo75j8kl','','','mg8k5enw33',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "mg8k5enw33", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "", "actor": "", "target": "wsimiqb7ae", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "wound", "strike": {"do": "strike", "stress": 1, "wounds": 2, "criticals": 0, "attack": true, "tags": [], "pierces": true}, "proposal": null}]}]}','2026-12-26 09:03:01.985350',55,NULL,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(47,'ba8zd3psl1','harm','harm','{"code": "ask_harm", "values": {"who": {"sheet": "4opcove4kf"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 1], "gap": " "}], "gap": ", "}}}','4opcove4kf','','','','92o9krjo5t',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "92o9krjo5t", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "", "actor": "", "target": "4opcove4kf", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "wound", "strike": {"do": "strike", "stress": 0, "wounds": 1, "criticals": 0, "attack": true, "tags": [], "pierces": true}, "proposal": null}]}]}','2026-12-26 09:03:02.014879',57,NULL,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(48,'qqgqlf9gpe','dice','dice','{"code": "ask_dice", "values": {"what": {"ru": "\u041e\u0446\u0435\u043d\u0438\u0442\u044c \u0441\u0438\u0442\u0443\u0430\u0446\u0438\u044e", "en": "Assess"}}}','wsimiqb7ae','','wsimiqb7ae','assess','0k364ahon1',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "0k364ahon1", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "wsimiqb7ae", "target": "", "vouched": false, "way": "", "stat": "skill", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u041c\u0430\u0441\u0442\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Skill"}, "value": 0, "about": [["wsimiqb7ae", "stats.skill"]]}]}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:02.039191',58,NULL,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(49,'5m0fr34rd9','form','asked','{"ru": "\u041f\u0443\u0448\u043a\u0438, \u0430\u0432\u0442\u043e\u043c\u0430\u0442\u044b \u0438 \u0433\u0440\u0430\u043d\u0430\u0442\u044b", "en": "Guns, Rifles and Grenades"}','4opcove4kf','','4opcove4kf','shoot','5jwvime5np0',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "5jwvime5np0", "branch": "", "forks": 0, "secret": false, "waived": false, "external": false, "faces": [], "frames": [{"move": "shoot", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "begin"}]}]}','2026-12-26 09:03:02.050063',59,NULL,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(50,'ju0m3nb11a','form','terms','{"ru": "\u0411\u043e\u0435\u0432\u043e\u0435 \u0434\u0435\u0439\u0441\u0442\u0432\u0438\u0435", "en": "Battle Action"}','wsimiqb7ae','','wsimiqb7ae','battle_action','6g1g45brym',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "6g1g45brym", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [2, 3], "frames": [{"move": "battle_action", "actor": "wsimiqb7ae", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "ask", "what": "terms"}, {"do": "commit"}]}]}','2026-12-26 09:03:02.067514',60,NULL,'wfrk2x4clo');
INSERT INTO "campaigns_decision" VALUES(51,'6bf0fmeud2','hold','hold','{"code": "ask_hold", "values": {"total": 6}}','4opcove4kf','','4opcove4kf','assess','4zrfydco74',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','{"chain": "4zrfydco74", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "4opcove4kf", "target": "", "vouched": false, "way": "", "stat": "skill", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "hold", "lines": [{"label": {"ru": "\u041c\u0430\u0441\u0442\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Skill"}, "value": 0, "about": [["4opcove4kf", "stats.skill"]]}], "dice": [3, 3], "thrown": 6, "typed": true, "helper": ""}, {"do": "finish", "factors": [], "conditions": []}]}]}','2026-12-26 09:03:02.082647',61,NULL,'wfrk2x4clo');
CREATE TABLE "campaigns_event" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seq" bigint NOT NULL, "kind" varchar(24) NOT NULL, "at" datetime NOT NULL, "seat" varchar(40) NOT NULL, "actor" varchar(40) NOT NULL, "move" varchar(40) NOT NULL, "request" bigint NOT NULL, "chain" varchar(40) NOT NULL, "secret" bool NOT NULL, "to" text NOT NULL CHECK ((JSON_VALID("to") OR "to" IS NULL)), "version" varchar(64) NOT NULL, "entries" text NOT NULL CHECK ((JSON_VALID("entries") OR "entries" IS NULL)), "cast" text NOT NULL CHECK ((JSON_VALID("cast") OR "cast" IS NULL)), "data" text NOT NULL CHECK ((JSON_VALID("data") OR "data" IS NULL)), "sheets" text NOT NULL, "undone_by" bigint NULL, "corrected_by" bigint NULL, "proof" varchar(40) NOT NULL, "folded" text NULL, "campaign_id" varchar(40) NOT NULL REFERENCES "campaigns_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "event_seq" UNIQUE ("campaign_id", "seq"));
INSERT INTO "campaigns_event" VALUES(1,1,'created','2026-12-26 09:02:59.450252','ynj23ogtqx','','',1,'jwqf036etw',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}','  ',NULL,NULL,'','кампания начинается the campaign begins','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(2,2,'edit','2026-12-26 09:02:59.465789','ynj23ogtqx','table','',2,'r7s3km1v87',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "table", "path": "typed_dice", "before": null, "after": true}, {"branch": "", "type": "changed", "sheet": "table", "path": "public_rolls", "before": null, "after": true}, {"branch": "", "type": "changed", "sheet": "table", "path": "language", "before": "en", "after": "ru"}]','{"table": ["\u041f\u0435\u0440\u0435\u043f\u0440\u0430\u0432\u0430", "table", "detail", []], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' table ',NULL,NULL,'','мастер + игроки могут вводить кубы с форума страницы бросков открыты по ссылке язык постов для english → русский players may enter forum dice roll pages open to anyone with the link language of posts','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(3,3,'joined','2026-12-26 09:02:59.485476','6kp2z0gaqt','','',3,'tk1rqstjcu',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{"name": "\u0418\u0433\u0440\u043e\u043a", "role": "player"}','  ',NULL,NULL,'','игрок теперь с нами: joins: player','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(4,4,'joined','2026-12-26 09:02:59.505165','c7olnssiwn','','',4,'k2yya67c3l',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"c7olnssiwn": ["\u0417\u0440\u0438\u0442\u0435\u043b\u044c", "seat", "detail", []]}','{"name": "\u0417\u0440\u0438\u0442\u0435\u043b\u044c", "role": "spectator"}','  ',NULL,NULL,'','зритель теперь с нами: joins: spectator','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(5,5,'joined','2026-12-26 09:02:59.532380','q4bsvt5ft3','','',5,'inq6h7hnq0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"q4bsvt5ft3": ["\u0413\u043e\u0441\u0442\u044c\u044f", "seat", "detail", []]}','{"name": "\u0413\u043e\u0441\u0442\u044c\u044f", "role": "player"}','  ',NULL,NULL,'','гостья теперь с нами: игрок joins: player','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(6,6,'joined','2026-12-26 09:02:59.552434','ubleca5q4c','','',6,'kv9xt13xb9',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"ubleca5q4c": ["\u041f\u0440\u043e\u0445\u043e\u0436\u0438\u0439", "seat", "detail", []]}','{"name": "\u041f\u0440\u043e\u0445\u043e\u0436\u0438\u0439", "role": "player"}','  ',NULL,NULL,'','прохожий теперь с нами: игрок joins: player','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(7,7,'role','2026-12-26 09:02:59.568449','ynj23ogtqx','','',7,'a1blvhu68w',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"name": "\u041f\u0440\u043e\u0445\u043e\u0436\u0438\u0439", "role": "spectator"}','  ',NULL,NULL,'','прохожий теперь: зритель is now: spectator','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(8,8,'renamed','2026-12-26 09:02:59.576768','ubleca5q4c','','',8,'26c7yrvlqu',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"ubleca5q4c": ["\u041f\u0440\u043e\u0445\u043e\u0436\u0438\u0439", "seat", "detail", []]}','{"name": "\u0421\u0442\u0440\u0430\u043d\u043d\u0438\u043a"}','  ',NULL,NULL,'','новое имя: странник now goes by','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(9,9,'left','2026-12-26 09:02:59.592352','ubleca5q4c','','',9,'fjrei28k7y',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"ubleca5q4c": ["\u0421\u0442\u0440\u0430\u043d\u043d\u0438\u043a", "seat", "detail", []]}','{"name": "\u0421\u0442\u0440\u0430\u043d\u043d\u0438\u043a"}','  ',NULL,NULL,'','странник покидает кампанию leaves','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(10,10,'joined','2026-12-26 09:02:59.624916','9amjxnfgsu','','',10,'7h7i7pfyae',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"9amjxnfgsu": ["\u041d\u043e\u0432\u0438\u0447\u043e\u043a", "seat", "detail", []]}','{"name": "\u041d\u043e\u0432\u0438\u0447\u043e\u043a", "role": "player"}','  ',NULL,NULL,'','новичок теперь с нами: игрок joins: player','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(11,11,'handed_over','2026-12-26 09:02:59.685117','9amjxnfgsu','','',11,'1753ew3z8h',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"9amjxnfgsu": ["\u041d\u043e\u0432\u0438\u0447\u043e\u043a", "seat", "detail", []]}','{"name": "\u041d\u043e\u0432\u0438\u0447\u043e\u043a"}','  ',NULL,NULL,'','место снова занято: новичок the seat of is taken up again','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(12,12,'removed','2026-12-26 09:02:59.698476','ynj23ogtqx','','',12,'r1i5049da1',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"name": "\u041d\u043e\u0432\u0438\u0447\u043e\u043a"}','  ',NULL,NULL,'','новичок больше не участвует в кампании is removed from the campaign','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(13,13,'sheet','2026-12-26 09:02:59.714043','6kp2z0gaqt','j52s4y675u','',13,'ybeglkw11s',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "removed", "before": true, "after": null}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}',' j52s4y675u ',NULL,NULL,'','бакен · новый лист на столе new sheet is on the table','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(14,14,'move','2026-12-26 09:02:59.730080','6kp2z0gaqt','j52s4y675u','enlist',14,'vq734vdzue',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "enlist", "title": {"ru": "\u0421\u043e\u0437\u0434\u0430\u043d\u0438\u0435 \u043f\u0435\u0440\u0441\u043e\u043d\u0430\u0436\u0430", "en": "Enlist"}, "actor": "j52s4y675u", "target": ""}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "used.enlist", "before": null, "after": "ever"}, {"branch": "", "type": "answered", "form": "playbook", "answer": {"playbook": "soldier", "stat": "guts", "perk": "thick_skin", "weapon": "carbine"}}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "playbook", "before": null, "after": "soldier"}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "stats.battle", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "stats.guts", "before": null, "after": 1}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "perks.thick_skin", "before": null, "after": "playbook"}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "counters.tough", "before": null, "after": 1}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "counters.smokes", "before": null, "after": 3}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "weapons.1", "before": null, "after": {"base": "carbine"}}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "granted", "before": null, "after": {"stats.battle": 2, "stats.guts": 1}}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}',' j52s4y675u ',NULL,NULL,'','бакен · создание персонажа буклет: солдат бой 0 → +2 стержень +1 + дубленая шкура стойкость 1 курево 3 оружие: автомат enlist playbook: soldier battle guts thick skin toughness smokes weapon: automatic carbine','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(15,15,'move','2026-12-26 09:02:59.730263','6kp2z0gaqt','j52s4y675u','first_bonds',14,'vq734vdzue',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "1.", "type": "began", "move": "first_bonds", "title": {"ru": "\u041d\u0430\u0447\u0430\u043b\u044c\u043d\u044b\u0435 \u0421\u0432\u044f\u0437\u0438", "en": "First bonds"}, "actor": "j52s4y675u", "target": ""}, {"branch": "1.", "type": "said", "words": {"code": "first_bonds_later", "values": {}}, "tone": "plain", "about": []}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}',' j52s4y675u ',NULL,NULL,'','бакен · начальные связи можно будет распределить, когда появятся товарищи. first bonds starting can be assigned once comrades arrive.','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(16,16,'sheet','2026-12-26 09:02:59.746027','ynj23ogtqx','kl75otgjih','',16,'3u8zb9p0ds',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "removed", "before": true, "after": null}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' kl75otgjih ',NULL,NULL,'','йод · новый лист на столе new sheet is on the table','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(17,17,'move','2026-12-26 09:02:59.759653','ynj23ogtqx','kl75otgjih','enlist',17,'1uvoizt0kh',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "enlist", "title": {"ru": "\u0421\u043e\u0437\u0434\u0430\u043d\u0438\u0435 \u043f\u0435\u0440\u0441\u043e\u043d\u0430\u0436\u0430", "en": "Enlist"}, "actor": "kl75otgjih", "target": ""}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "used.enlist", "before": null, "after": "ever"}, {"branch": "", "type": "answered", "form": "playbook", "answer": {"playbook": "medic", "stat": "tactics", "perk": "aid_bag", "weapon": "carbine"}}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "playbook", "before": null, "after": "medic"}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "stats.guts", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "stats.tactics", "before": null, "after": 1}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "perks.aid_bag", "before": null, "after": "playbook"}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "counters.smokes", "before": null, "after": 6}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "weapons.1", "before": null, "after": {"base": "carbine"}}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "granted", "before": null, "after": {"stats.guts": 2, "stats.tactics": 1}}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' kl75otgjih ',NULL,NULL,'','йод · создание персонажа буклет: санитар стержень 0 → +2 тактика +1 + санитарная сумка курево 6 оружие: автомат enlist playbook: medic guts tactics aid bag smokes weapon: automatic carbine','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(18,18,'move','2026-12-26 09:02:59.759842','ynj23ogtqx','kl75otgjih','first_bonds',17,'1uvoizt0kh',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "1.", "type": "began", "move": "first_bonds", "title": {"ru": "\u041d\u0430\u0447\u0430\u043b\u044c\u043d\u044b\u0435 \u0421\u0432\u044f\u0437\u0438", "en": "First bonds"}, "actor": "kl75otgjih", "target": ""}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["kl75otgjih"]}',' kl75otgjih ',NULL,NULL,'','йод · начальные связи first bonds','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(19,19,'answer','2026-12-26 09:02:59.776805','ynj23ogtqx','kl75otgjih','first_bonds',19,'1uvoizt0kh',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "1.", "type": "answered", "form": "first_bonds", "answer": {"bond_0": "j52s4y675u", "bond_1": "", "bond_2": ""}}, {"branch": "1.", "type": "changed", "sheet": "kl75otgjih", "path": "first_bonds.0", "before": null, "after": "j52s4y675u"}, {"branch": "1.", "type": "changed", "sheet": "kl75otgjih", "path": "bonds.j52s4y675u", "before": null, "after": 2}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]]}','{}',' kl75otgjih ',NULL,NULL,'','йод · начальные связи связь (бакен) 0 → +2 first bonds bond','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(20,20,'sheet','2026-12-26 09:02:59.792639','ynj23ogtqx','6a1ru593i6','',20,'5d04sfqcp2',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "removed", "before": true, "after": null}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · новый лист на столе new sheet is on the table','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(21,21,'edit','2026-12-26 09:02:59.802460','6kp2z0gaqt','j52s4y675u','',21,'3fqhqz3n52',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "bonds.kl75otgjih", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "counters.gear", "before": 6, "after": 5}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "notes", "before": null, "after": "SECRET-player-notes"}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "items.1", "before": null, "after": "\u0424\u043b\u044f\u0433\u0430"}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []], "kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]]}','{}',' j52s4y675u ',NULL,NULL,'','бакен связь (йод) 0 → +2 снаряжение 6 5 заметки: изменено предмет: фляга bond gear notes: changed item:','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(22,22,'edit','2026-12-26 09:02:59.814517','ynj23ogtqx','kl75otgjih','',22,'2ifanw17x9',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "bonds.j52s4y675u", "before": 2, "after": 1}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "counters.gear", "before": 6, "after": 4}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "gm_notes", "before": null, "after": "SECRET-gm-notes"}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]]}','{}',' kl75otgjih ',NULL,NULL,'','йод связь (бакен) +2 → +1 снаряжение 6 4 заметки мастера: изменено bond gear gm''s notes: changed','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(23,23,'sheet','2026-12-26 09:02:59.832107','ynj23ogtqx','ua9645cwsz','',23,'rrrzkac6xi',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "ua9645cwsz", "path": "removed", "before": true, "after": null}]','{"ua9645cwsz": ["Machine-gun team", "unit", "face", ["ynj23ogtqx"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' ua9645cwsz ',NULL,NULL,'','machine-gun team · новый лист на столе new sheet is on the table','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(24,24,'sheet','2026-12-26 09:02:59.850806','ynj23ogtqx','7b4wiswdil','',24,'8ft88g3999',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "7b4wiswdil", "path": "removed", "before": true, "after": null}]','{"7b4wiswdil": ["SECRET-hidden-enemy", "unit", "hidden", ["ynj23ogtqx"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 7b4wiswdil ',NULL,NULL,'','secret-hidden-enemy · новый лист на столе new sheet is on the table','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(25,25,'sheet','2026-12-26 09:02:59.864451','ynj23ogtqx','grzv9yrz1f','',25,'4sxdbje1t8',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "grzv9yrz1f", "path": "removed", "before": true, "after": null}]','{"grzv9yrz1f": ["Truck", "vehicle", "detail", ["ynj23ogtqx"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' grzv9yrz1f ',NULL,NULL,'','truck · новый лист на столе new sheet is on the table','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(26,26,'sheet','2026-12-26 09:02:59.873532','ynj23ogtqx','sdyc39q2he','',26,'vp331ivdbz',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "sdyc39q2he", "path": "removed", "before": true, "after": null}]','{"sdyc39q2he": ["\u0420\u0430\u0441\u0441\u0432\u0435\u0442", "clock", "detail", []], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' sdyc39q2he ',NULL,NULL,'','рассвет · новый лист на столе new sheet is on the table','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(27,27,'sheet','2026-12-26 09:02:59.890656','ynj23ogtqx','lnqwovbuym','',27,'inq2etzkye',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "lnqwovbuym", "path": "removed", "before": true, "after": null}]','{"lnqwovbuym": ["\u041a\u0430\u0440\u0442\u0430", "note", "detail", []], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' lnqwovbuym ',NULL,NULL,'','карта · новый лист на столе new sheet is on the table','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(28,28,'edit','2026-12-26 09:02:59.962889','6kp2z0gaqt','j52s4y675u','',28,'vy4je0wj7u',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "portrait", "before": null, "after": "064db384682752406b66281f137a84d081fc54b9d2ec8e4717ef5e102b54feaa"}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}',' j52s4y675u ',NULL,NULL,'','бакен портрет: изменено portrait: changed','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(29,29,'operation','2026-12-26 09:02:59.981785','ynj23ogtqx','','',29,'54lyzpzttf',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "table", "path": "operation", "before": null, "after": "\u0423\u0447\u0435\u043d\u0438\u044f"}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "table": ["\u041f\u0435\u0440\u0435\u043f\u0440\u0430\u0432\u0430", "table", "detail", []]}','{"name": "\u0423\u0447\u0435\u043d\u0438\u044f"}',' table ',NULL,NULL,'','операция: учения operation:','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(30,30,'scene','2026-12-26 09:02:59.994650','ynj23ogtqx','','',30,'2h4x6ua2h8',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "table", "path": "scene", "before": null, "after": "\u041f\u043e\u043b\u0438\u0433\u043e\u043d"}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "table": ["\u041f\u0435\u0440\u0435\u043f\u0440\u0430\u0432\u0430", "table", "detail", []]}','{"name": "\u041f\u043e\u043b\u0438\u0433\u043e\u043d"}',' table ',NULL,NULL,'','сцена: полигон scene:','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(31,31,'scene_end','2026-12-26 09:03:00.005265','ynj23ogtqx','','',31,'7s8vksp88s',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "table", "path": "missions", "before": null, "after": 1}, {"branch": "", "type": "changed", "sheet": "table", "path": "scene", "before": "\u041f\u043e\u043b\u0438\u0433\u043e\u043d", "after": null}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "table": ["\u041f\u0435\u0440\u0435\u043f\u0440\u0430\u0432\u0430", "table", "detail", []]}','{}',' table ',NULL,NULL,'','сцена окончена выполнено задач 0 → 1 − сцена: полигон the scene ends missions completed scene:','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(32,32,'operation_end','2026-12-26 09:03:00.013269','ynj23ogtqx','','',32,'epxir2aut0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "table", "path": "operation", "before": "\u0423\u0447\u0435\u043d\u0438\u044f", "after": null}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "table": ["\u041f\u0435\u0440\u0435\u043f\u0440\u0430\u0432\u0430", "table", "detail", []]}','{}',' table ',NULL,NULL,'','операция окончена − операция: учения the operation ends operation:','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(33,33,'asked','2026-12-26 09:03:00.013388','ynj23ogtqx','j52s4y675u','letter_home',32,'epxir2aut01',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["j52s4y675u"]}',' j52s4y675u ',NULL,NULL,'','бакен · мастер просит ход: письмо домой the gm asks for a move: letter home','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(34,34,'asked','2026-12-26 09:03:00.013538','ynj23ogtqx','kl75otgjih','letter_home',32,'epxir2aut02',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["kl75otgjih"]}',' kl75otgjih ',NULL,NULL,'','йод · мастер просит ход: письмо домой the gm asks for a move: letter home','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(35,35,'asked','2026-12-26 09:03:00.013610','ynj23ogtqx','6a1ru593i6','letter_home',32,'epxir2aut03',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["6a1ru593i6"]}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · мастер просит ход: письмо домой the gm asks for a move: letter home','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(36,36,'answer','2026-12-26 09:03:00.027524','ynj23ogtqx','j52s4y675u','letter_home',36,'epxir2aut01',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "letter_home", "title": {"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}, "actor": "j52s4y675u", "target": ""}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "used.letter_home", "before": null, "after": "operation"}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["j52s4y675u"]}',' j52s4y675u ',NULL,NULL,'','бакен · письмо домой letter home','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(37,37,'answer','2026-12-26 09:03:00.046371','ynj23ogtqx','kl75otgjih','letter_home',37,'epxir2aut02',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "letter_home", "title": {"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}, "actor": "kl75otgjih", "target": ""}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "used.letter_home", "before": null, "after": "operation"}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["kl75otgjih"]}',' kl75otgjih ',NULL,NULL,'','йод · письмо домой letter home','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(38,38,'answer','2026-12-26 09:03:00.057521','ynj23ogtqx','6a1ru593i6','letter_home',38,'epxir2aut03',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "letter_home", "title": {"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}, "actor": "6a1ru593i6", "target": ""}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "used.letter_home", "before": null, "after": "operation"}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["6a1ru593i6"]}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · письмо домой letter home','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(39,39,'answer','2026-12-26 09:03:00.073466','ynj23ogtqx','j52s4y675u','letter_home',39,'epxir2aut01',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "letter", "answer": {"text": "\u0412\u0441\u0451 \u0442\u0438\u0445\u043e, \u043c\u0430\u043c\u0430.", "missions": 1, "valour": "", "trust": [], "let_down": []}}, {"branch": "", "type": "said", "words": "\u0412\u0441\u0451 \u0442\u0438\u0445\u043e, \u043c\u0430\u043c\u0430.", "tone": "letter", "about": []}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "counters.xp", "before": null, "after": 1}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' j52s4y675u ',NULL,NULL,'','бакен · письмо домой все тихо, мама. опыт 0 → 1 letter home xp','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(40,40,'answer','2026-12-26 09:03:00.092162','ynj23ogtqx','kl75otgjih','letter_home',40,'epxir2aut02',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "letter", "answer": {"text": "\u0412\u0441\u0451 \u0442\u0438\u0445\u043e, \u043c\u0430\u043c\u0430.", "missions": 1, "valour": "", "trust": [], "let_down": []}}, {"branch": "", "type": "said", "words": "\u0412\u0441\u0451 \u0442\u0438\u0445\u043e, \u043c\u0430\u043c\u0430.", "tone": "letter", "about": []}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "counters.xp", "before": null, "after": 1}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' kl75otgjih ',NULL,NULL,'','йод · письмо домой все тихо, мама. опыт 0 → 1 letter home xp','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(41,41,'answer','2026-12-26 09:03:00.113314','ynj23ogtqx','6a1ru593i6','letter_home',41,'epxir2aut03',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "letter", "answer": {"text": "\u0412\u0441\u0451 \u0442\u0438\u0445\u043e, \u043c\u0430\u043c\u0430.", "missions": 1, "valour": "", "trust": [], "let_down": []}}, {"branch": "", "type": "said", "words": "\u0412\u0441\u0451 \u0442\u0438\u0445\u043e, \u043c\u0430\u043c\u0430.", "tone": "letter", "about": []}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "counters.xp", "before": null, "after": 1}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · письмо домой все тихо, мама. опыт 0 → 1 letter home xp','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(42,42,'operation','2026-12-26 09:03:00.120895','ynj23ogtqx','','',42,'lrkqq0sqef',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "table", "path": "operation", "before": null, "after": "\u0422\u0438\u0445\u0430\u044f \u0432\u043e\u0434\u0430"}, {"branch": "", "type": "changed", "sheet": "table", "path": "missions", "before": 1, "after": null}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "used.letter_home", "before": "operation", "after": null}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "used.letter_home", "before": "operation", "after": null}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "used.letter_home", "before": "operation", "after": null}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "table": ["\u041f\u0435\u0440\u0435\u043f\u0440\u0430\u0432\u0430", "table", "detail", []], "j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]]}','{"name": "\u0422\u0438\u0445\u0430\u044f \u0432\u043e\u0434\u0430"}',' 6a1ru593i6 j52s4y675u kl75otgjih table ',NULL,NULL,'','операция: тихая вода выполнено задач 1 → 0 operation: missions completed','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(43,43,'scene','2026-12-26 09:03:00.130736','ynj23ogtqx','','',43,'e748ode6th',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "table", "path": "scene", "before": null, "after": "\u041f\u0440\u0438\u0447\u0430\u043b"}, {"branch": "", "type": "changed", "sheet": "table", "path": "mission", "before": null, "after": "\u0412\u0437\u044f\u0442\u044c \u043f\u0430\u0440\u043e\u043c"}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "table": ["\u041f\u0435\u0440\u0435\u043f\u0440\u0430\u0432\u0430", "table", "detail", []]}','{"name": "\u041f\u0440\u0438\u0447\u0430\u043b"}',' table ',NULL,NULL,'','сцена: причал задача: взять паром scene: mission:','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(44,44,'post','2026-12-26 09:03:00.140546','ynj23ogtqx','','',44,'tur57r3rrk',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": "\u0422\u0443\u043c\u0430\u043d **\u0441\u043e\u0448\u0451\u043b** \u0440\u0430\u043d\u043e.", "tone": "post", "about": []}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}','  ',NULL,NULL,'','мастер туман **сошел** рано.','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(45,45,'message','2026-12-26 09:03:00.148680','q4bsvt5ft3','kl75otgjih','',45,'atusn7oedd',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": "\u042f \u0441 \u0432\u0430\u043c\u0438 <3", "tone": "quote", "about": []}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "q4bsvt5ft3": ["\u0413\u043e\u0441\u0442\u044c\u044f", "seat", "detail", []]}','{}',' kl75otgjih ',NULL,NULL,'','йод я с вами <3','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(46,46,'message','2026-12-26 09:03:00.158173','ynj23ogtqx','','',46,'aurlcj2zmv',1,'["6kp2z0gaqt"]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": "SECRET-whisper", "tone": "aside", "about": []}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}','  ',NULL,NULL,'','мастер secret-whisper','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(47,47,'dice','2026-12-26 09:03:00.169313','ynj23ogtqx','','',47,'nzvjxcnf03',1,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "actor": "", "dice": [1, 6], "typed": false, "again": false, "type": "rolled", "label": "SECRET-roll"}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}','  ',NULL,NULL,'','свободный бросок (1 6) secret-roll free dice','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(48,48,'dice','2026-12-26 09:03:00.178038','ynj23ogtqx','','',48,'avvjgpeyc9',1,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "actor": "", "dice": [2], "typed": false, "again": false, "type": "rolled", "label": "\u041f\u043e\u0433\u043e\u0434\u0430"}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}','  ',NULL,NULL,'','свободный бросок (2) погода free dice','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(49,49,'reveal','2026-12-26 09:03:00.186116','ynj23ogtqx','','',49,'hgeqy2mzro',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "actor": "", "dice": [2], "typed": false, "again": false, "type": "rolled", "label": "\u041f\u043e\u0433\u043e\u0434\u0430"}]','{"ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"about": [48], "copy": true}','  ',NULL,NULL,'xhe63769c3fu8u5ce2i31f9h','раскрыта запись no48 (2) погода reveals','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(50,50,'move','2026-12-26 09:03:00.195322','6kp2z0gaqt','j52s4y675u','assess',50,'gm3xa08yvu',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "assess", "title": {"ru": "\u041e\u0446\u0435\u043d\u043a\u0430", "en": "Assess"}, "actor": "j52s4y675u", "target": ""}, {"branch": "", "type": "answered", "form": "terms", "answer": {"question": "", "modifier": 0, "why": ""}}, {"branch": "", "actor": "j52s4y675u", "dice": [3, 3], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u0422\u0430\u043a\u0442\u0438\u043a\u0430", "en": "Tactics"}, "value": 0, "about": [["j52s4y675u", "stats.tactics"]]}], "total": 6, "band": "miss", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "gm3xa08yvu", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "tactics", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u0422\u0430\u043a\u0442\u0438\u043a\u0430", "en": "Tactics"}, "value": 0, "about": [["j52s4y675u", "stats.tactics"]]}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u0422\u043e\u043b\u044c\u043a\u043e \u0447\u0430\u0441\u0442\u044c \u043f\u0440\u0430\u0432\u0434\u044b.", "en": "Only part of the truth."}, "tone": "result", "about": []}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "counters.xp", "before": 1, "after": 2}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{"awaits": [""]}',' j52s4y675u ',NULL,52,'vwj3fg3kaictcr17k0ypspjr','бакен · оценка (3 3) +0 тактика = 6, 6− провал кубы форума только часть правды. опыт 1 → 2 assess tactics miss forum dice only part of the truth. xp','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(51,51,'gm_answer','2026-12-26 09:03:00.210951','ynj23ogtqx','j52s4y675u','assess',51,'gm3xa08yvu',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "1.", "type": "answered", "form": "tell", "answer": {"text": "\u0421\u043b\u0435\u0432\u0430 \u043c\u0438\u043d\u044b.", "whisper": false}}, {"branch": "1.", "type": "said", "words": "\u0421\u043b\u0435\u0432\u0430 \u043c\u0438\u043d\u044b.", "tone": "quote", "about": []}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' j52s4y675u ',NULL,NULL,'','бакен · оценка слева мины. assess','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(52,52,'correction','2026-12-26 09:03:00.221502','ynj23ogtqx','j52s4y675u','assess',52,'gm3xa08yvu',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "assess", "title": {"ru": "\u041e\u0446\u0435\u043d\u043a\u0430", "en": "Assess"}, "actor": "j52s4y675u", "target": ""}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "counters.xp", "before": 2, "after": 1}, {"branch": "", "actor": "j52s4y675u", "dice": [3, 3], "typed": true, "again": true, "type": "checked", "lines": [{"label": {"ru": "\u0422\u0430\u043a\u0442\u0438\u043a\u0430", "en": "Tactics"}, "value": 0, "about": [["j52s4y675u", "stats.tactics"]]}, {"label": "\u0411\u0438\u043d\u043e\u043a\u043b\u044c", "value": 4, "about": []}], "total": 10, "band": "hit", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "gm3xa08yvu", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "tactics", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u0422\u0430\u043a\u0442\u0438\u043a\u0430", "en": "Tactics"}, "value": 0, "about": [["j52s4y675u", "stats.tactics"]]}, {"label": "\u0411\u0438\u043d\u043e\u043a\u043b\u044c", "value": 4, "about": []}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u041f\u043e\u0434\u0440\u043e\u0431\u043d\u044b\u0439 \u043e\u0442\u0432\u0435\u0442, \u0438 \u043c\u043e\u0436\u043d\u043e \u0437\u0430\u0434\u0430\u0442\u044c \u0435\u0449\u0451 \u043d\u0435\u0441\u043a\u043e\u043b\u044c\u043a\u043e \u0432\u043e\u043f\u0440\u043e\u0441\u043e\u0432.", "en": "A full answer, and a few follow-up questions too."}, "tone": "result", "about": []}, {"branch": "1.", "type": "answered", "form": "tell", "answer": {"text": "\u0421\u043b\u0435\u0432\u0430 \u043c\u0438\u043d\u044b.", "whisper": false}}, {"branch": "1.", "type": "said", "words": "\u0421\u043b\u0435\u0432\u0430 \u043c\u0438\u043d\u044b.", "tone": "quote", "about": []}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"about": [50], "place": [50, 2]}',' j52s4y675u ',NULL,NULL,'zm1iv4snt7q3s1i48w0v4mo0','бакен · поправка к no50: оценка опыт 2 → 1 (3 3) +0 тактика +4 бинокль = 10, 10+ успех кубы форума подробный ответ, и можно задать еще несколько вопросов. слева мины. corrects assess xp tactics success forum dice a full answer, and few follow-up questions too.','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(53,53,'note','2026-12-26 09:03:00.229296','ynj23ogtqx','j52s4y675u','',53,'nc1x5jeew6',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": "\u041f\u0443\u0441\u0442\u044c \u0442\u0430\u043a.", "tone": "aside", "about": []}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"about": [50]}',' j52s4y675u ',NULL,NULL,'','бакен · no50 остается в силе пусть так. stands','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(54,54,'move','2026-12-26 09:03:00.235817','6kp2z0gaqt','j52s4y675u','attack',54,'bswrb7jfxw',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "attack", "title": {"ru": "\u0410\u0442\u0430\u043a\u0430", "en": "Attack"}, "actor": "j52s4y675u", "target": "ua9645cwsz"}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []], "ua9645cwsz": ["Machine-gun team", "unit", "face", ["ynj23ogtqx"]]}','{"awaits": ["j52s4y675u"]}',' j52s4y675u ua9645cwsz ',NULL,NULL,'','бакен · атака → machine-gun team attack','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(55,55,'answer','2026-12-26 09:03:00.262745','ynj23ogtqx','j52s4y675u','attack',55,'bswrb7jfxw',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "shot", "answer": {"weapon": "1", "target": "ua9645cwsz", "cover_ua9645cwsz": "1", "factors_ua9645cwsz": [], "rows": 0, "dice": 0}}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "last_shot", "before": null, "after": {"weapon": "1", "targets": ["ua9645cwsz"], "factors": []}}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["j52s4y675u"]}',' j52s4y675u ',NULL,NULL,'','бакен · атака attack','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(56,56,'answer','2026-12-26 09:03:00.284502','ynj23ogtqx','j52s4y675u','attack',56,'bswrb7jfxw',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "1.", "type": "answered", "form": "dice", "answer": {"dice": [5, 5, 5]}}, {"branch": "1.", "actor": "j52s4y675u", "dice": [5, 5, 5], "typed": true, "again": false, "type": "fired", "target": "ua9645cwsz", "weapon": {"ru": "\u0410\u0432\u0442\u043e\u043c\u0430\u0442", "en": "Automatic carbine"}, "reckoning": {"damage": 3, "start": "direct", "rows": [{"label": {"code": "size_ratio", "values": {}}, "value": -1, "about": [["j52s4y675u", "size"], ["ua9645cwsz", "size"]]}], "dice": [{"label": {"ru": "\u0420\u0430\u0437\u0431\u0440\u043e\u0441", "en": "Spray"}, "value": 1, "about": [["j52s4y675u", "weapons.1"]]}, {"label": {"ru": "\u0427\u0430\u0441\u0442\u0438\u0447\u043d\u043e\u0435 \u0443\u043a\u0440\u044b\u0442\u0438\u0435", "en": "Partial cover"}, "value": -1, "about": []}], "out_of_reach": false, "no_stress": false}, "solution": {"row": "scattered", "pool": 3, "overflow": 0, "results": ["none", "stress", "stress", "stress", "wound", "wound"]}, "resume": {"chain": "bswrb7jfxw", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "attack", "actor": "j52s4y675u", "target": "ua9645cwsz", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "volley", "reckoning": {"damage": 3, "start": "direct", "rows": [{"label": {"code": "size_ratio", "values": {}}, "value": -1, "about": [["j52s4y675u", "size"], ["ua9645cwsz", "size"]]}], "dice": [{"label": {"ru": "\u0420\u0430\u0437\u0431\u0440\u043e\u0441", "en": "Spray"}, "value": 1, "about": [["j52s4y675u", "weapons.1"]]}, {"label": {"ru": "\u0427\u0430\u0441\u0442\u0438\u0447\u043d\u043e\u0435 \u0443\u043a\u0440\u044b\u0442\u0438\u0435", "en": "Partial cover"}, "value": -1, "about": []}], "out_of_reach": false, "no_stress": false}, "weapon": {"name": {"ru": "\u0410\u0432\u0442\u043e\u043c\u0430\u0442", "en": "Automatic carbine"}, "text": {"ru": "", "en": ""}, "starter": true, "kind": "firearm", "damage": 3, "outer_damage": null, "ranges": [], "only_in_range": false, "tags": ["spray"], "effects": [], "innate": false}, "shooter": ""}]}]}}, {"branch": "1.", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "ua9645cwsz"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 3], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}, {"branch": "1.", "type": "changed", "sheet": "ua9645cwsz", "path": "track", "before": null, "after": 4}, {"branch": "1.", "type": "said", "words": {"code": "fate", "values": {"who": {"sheet": "ua9645cwsz"}, "what": {"code": "out", "values": {}}}}, "tone": "result", "about": []}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "ua9645cwsz": ["Machine-gun team", "unit", "face", ["ynj23ogtqx"]]}','{}',' j52s4y675u ua9645cwsz ',NULL,NULL,'7k4cfv69ee83zc7g8vq5c6jm','бакен · атака → machine-gun team автомат точный (−1 численность) = навскидку 3d (+1d разброс, −1d частичное укрытие) 3d: (5 5 5) ранение, ранение кубы форума team: ранения 3 урон 0 4 вышел из боя attack automatic carbine direct size) scattered spray, partial cover) wound, wound forum dice wounds harm out of the fight','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(57,57,'move','2026-12-26 09:03:00.295166','ynj23ogtqx','kl75otgjih','help',57,'vvrhvkwi7y',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "help", "title": {"ru": "\u041f\u043e\u043c\u043e\u0449\u044c", "en": "Help"}, "actor": "kl75otgjih", "target": "j52s4y675u"}, {"branch": "", "type": "answered", "form": "terms", "answer": {"perk_aid_bag": false, "modifier": 0, "why": ""}}, {"branch": "", "actor": "kl75otgjih", "dice": [4, 4], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u0421\u0432\u044f\u0437\u044c", "en": "Bond"}, "value": 1, "about": []}], "total": 9, "band": "partial", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "vvrhvkwi7y", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "help", "actor": "kl75otgjih", "target": "j52s4y675u", "vouched": true, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u0421\u0432\u044f\u0437\u044c", "en": "Bond"}, "value": 1, "about": []}]}, {"do": "counter", "who": "actor", "counter": "xp", "by": 1, "dice": 0, "lasting": false}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u041c\u043e\u0436\u0435\u0448\u044c \u0432\u0437\u044f\u0442\u044c \u043e\u0434\u043d\u0443 \u0432\u043e\u0437\u043c\u043e\u0436\u043d\u043e\u0441\u0442\u044c \u0446\u0435\u043d\u043e\u0439 1 \u0441\u0432\u043e\u0435\u0439 \u0421\u0432\u044f\u0437\u0438 \u0441 \u043d\u0438\u043c.", "en": "You may take one option for 1 of your bond with them."}, "tone": "result", "about": []}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]]}','{"awaits": ["kl75otgjih"]}',' j52s4y675u kl75otgjih ',NULL,NULL,'o7cfitoqe18nfy28vbygc7tq','йод · помощь → бакен (4 4) +1 связь = 9, 7–9 с ценой кубы форума можешь взять одну возможность 1 своей связи ним. help bond at a cost forum dice you may take one option for of your with them.','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(58,58,'answer','2026-12-26 09:03:00.312833','ynj23ogtqx','kl75otgjih','help',58,'vvrhvkwi7y',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "pick", "answer": {"pick": ["assist"], "waive": false}}, {"branch": "", "type": "said", "words": {"code": "picked", "values": {"what": {"items": [{"ru": "\u0421\u043e\u0434\u0435\u0439\u0441\u0442\u0432\u0438\u0435", "en": "Assist"}], "gap": "; "}}}, "tone": "plain", "about": []}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "forward.1", "before": null, "after": {"value": 1, "source": "kl75otgjih", "scene": false}}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "bonds.j52s4y675u", "before": 1, "after": null}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "counters.xp", "before": 1, "after": 2}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]]}','{}',' j52s4y675u kl75otgjih ',NULL,NULL,'','йод · помощь выбрано: содействие бакен: +1 к ходу связь (бакен) → 0 опыт 1 2 help chosen: assist forward bond xp','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(59,59,'move','2026-12-26 09:03:00.324703','6kp2z0gaqt','6a1ru593i6','letter_home',59,'jnbohuh5u0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "letter_home", "title": {"ru": "\u041f\u0438\u0441\u044c\u043c\u043e \u0434\u043e\u043c\u043e\u0439", "en": "Letter Home"}, "actor": "6a1ru593i6", "target": ""}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "used.letter_home", "before": null, "after": "operation"}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{"awaits": ["6a1ru593i6"]}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · письмо домой letter home','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(60,60,'answer','2026-12-26 09:03:00.344763','ynj23ogtqx','6a1ru593i6','letter_home',60,'jnbohuh5u0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "letter", "answer": {"text": "\u0412\u0441\u0451 \u0442\u0438\u0445\u043e, \u043c\u0430\u043c\u0430.", "missions": 0, "valour": "", "trust": [], "let_down": []}}, {"branch": "", "type": "said", "words": "\u0412\u0441\u0451 \u0442\u0438\u0445\u043e, \u043c\u0430\u043c\u0430.", "tone": "letter", "about": []}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · письмо домой все тихо, мама. letter home','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(61,61,'move','2026-12-26 09:03:00.357034','6kp2z0gaqt','j52s4y675u','impose_will',61,'er3g7zctbe',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "impose_will", "title": {"ru": "\u0412\u043e\u043b\u044f", "en": "Impose Will"}, "actor": "j52s4y675u", "target": ""}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{"awaits": ["j52s4y675u"]}',' j52s4y675u ',NULL,NULL,'','бакен · воля impose will','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(62,62,'answer','2026-12-26 09:03:00.375512','ynj23ogtqx','j52s4y675u','impose_will',62,'er3g7zctbe',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "target", "answer": {"target": "kl75otgjih"}}, {"branch": "", "type": "said", "words": {"code": "targeting", "values": {"other": {"sheet": "kl75otgjih"}}}, "tone": "plain", "about": []}, {"branch": "", "type": "answered", "form": "terms", "answer": {"modifier": 0, "why": ""}}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "forward.1", "before": {"value": 1, "source": "kl75otgjih", "scene": false}, "after": null}, {"branch": "", "actor": "j52s4y675u", "dice": [4, 4], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u041b\u0438\u0434\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Leadership"}, "value": 0, "about": [["j52s4y675u", "stats.leadership"]]}, {"label": {"code": "forward_from", "values": {"other": {"sheet": "kl75otgjih"}}}, "value": 1, "about": []}], "total": 9, "band": "partial", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "er3g7zctbe", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "impose_will", "actor": "j52s4y675u", "target": "kl75otgjih", "vouched": false, "way": "", "stat": "leadership", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u041b\u0438\u0434\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Leadership"}, "value": 0, "about": [["j52s4y675u", "stats.leadership"]]}, {"label": {"code": "forward_from", "values": {"other": {"sheet": "kl75otgjih"}}}, "value": 1, "about": []}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u041e\u043d \u043f\u043e\u0434\u0447\u0438\u043d\u044f\u0435\u0442\u0441\u044f \u0438\u043b\u0438 \u043f\u043e\u043b\u0443\u0447\u0430\u0435\u0442 1 \u0441\u0442\u0440\u0435\u0441\u0441.", "en": "They obey or take 1 stress."}, "tone": "result", "about": []}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]]}','{"awaits": ["kl75otgjih"]}',' j52s4y675u ',NULL,NULL,'3fscd3br7ei05ei6c7ot0xjm','бакен · воля → йод бонус +1 потрачен (4 4) +0 лидерство бонус: = 9, 7–9 с ценой кубы форума он подчиняется или получает 1 стресс. impose will is used up leadership bonus: at a cost forum dice they obey or take stress.','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(63,63,'answer','2026-12-26 09:03:00.400176','ynj23ogtqx','kl75otgjih','impose_will',63,'er3g7zctbe',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "pick", "answer": {"pick": ["obey"]}}, {"branch": "", "type": "said", "words": {"code": "picked", "values": {"what": {"items": [{"ru": "\u041f\u043e\u0434\u0447\u0438\u043d\u0438\u0442\u044c\u0441\u044f", "en": "Obey"}], "gap": "; "}}}, "tone": "plain", "about": []}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' kl75otgjih ',NULL,NULL,'','йод · воля выбрано: подчиниться impose will chosen: obey','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(64,64,'move','2026-12-26 09:03:00.412433','6kp2z0gaqt','j52s4y675u','petition',64,'p3brw3lisg',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "petition", "title": {"ru": "\u0417\u0430\u043f\u0440\u043e\u0441", "en": "Petition"}, "actor": "j52s4y675u", "target": ""}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{"awaits": ["j52s4y675u"]}',' j52s4y675u ',NULL,NULL,'','бакен · запрос petition','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(65,65,'answer','2026-12-26 09:03:00.430367','ynj23ogtqx','j52s4y675u','petition',65,'p3brw3lisg',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "terms", "answer": {"stat": "leadership", "modifier": 0, "why": ""}}, {"branch": "", "actor": "j52s4y675u", "dice": [4, 4], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u041b\u0438\u0434\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Leadership"}, "value": 0, "about": [["j52s4y675u", "stats.leadership"]]}], "total": 8, "band": "partial", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "p3brw3lisg", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "petition", "actor": "j52s4y675u", "target": "", "vouched": false, "way": "", "stat": "leadership", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u041b\u0438\u0434\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Leadership"}, "value": 0, "about": [["j52s4y675u", "stats.leadership"]]}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u041d\u0443\u0436\u043d\u044b\u0439 \u0447\u0435\u043b\u043e\u0432\u0435\u043a \u043d\u0430\u0439\u0434\u0435\u043d, \u043d\u043e \u0441 \u043e\u0433\u043e\u0432\u043e\u0440\u043a\u043e\u0439 \u043d\u0430 \u0432\u044b\u0431\u043e\u0440 \u043c\u0430\u0441\u0442\u0435\u0440\u0430.", "en": "You reach the right person, with a catch that the GM picks."}, "tone": "result", "about": []}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": [""]}',' j52s4y675u ',NULL,NULL,'i4x4xhtx6hfr8zugq7qcfm8o','бакен · запрос (4 4) +0 лидерство = 8, 7–9 с ценой кубы форума нужный человек найден, но оговоркой на выбор мастера. petition leadership at a cost forum dice you reach the right person, with catch that gm picks.','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(66,66,'gm_answer','2026-12-26 09:03:00.447777','ynj23ogtqx','j52s4y675u','petition',66,'p3brw3lisg',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "pick", "answer": {"pick": ["substitute"]}}, {"branch": "", "type": "said", "words": {"code": "picked", "values": {"what": {"items": [{"ru": "\u041d\u0435 \u0442\u043e, \u043d\u043e \u043f\u043e\u0445\u043e\u0436\u0435\u0435", "en": "Not that, but something close"}], "gap": "; "}}}, "tone": "plain", "about": []}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' j52s4y675u ',NULL,NULL,'','бакен · запрос выбрано: не то, но похожее petition chosen: not that, but something close','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(67,67,'harm','2026-12-26 09:03:00.458442','ynj23ogtqx','kl75otgjih','',67,'ddswooy6ja',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "kl75otgjih"}, "what": {"items": [{"items": [{"code": "stress", "values": {}}, 1], "gap": " "}, {"items": [{"code": "wounds", "values": {}}, 1], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["kl75otgjih"]}',' kl75otgjih ',NULL,NULL,'','йод · урон йод: стресс 1, ранения 1 harm stress wounds','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(68,68,'placed','2026-12-26 09:03:00.475614','ynj23ogtqx','kl75otgjih','',68,'ddswooy6ja',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "harm", "answer": {"stress_1": "flight_1", "wound_1": "right_leg"}}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "stress.flight_1", "before": null, "after": 1}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "reaction", "before": null, "after": "flight"}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "wounds.right_leg", "before": null, "after": 1}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' kl75otgjih ',NULL,NULL,'','йод · урон бегство [ ] → / реакция: правая нога harm flight reaction: right leg','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(69,69,'harm','2026-12-26 09:03:00.494996','ynj23ogtqx','6a1ru593i6','',69,'nombd1d0zs',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "6a1ru593i6"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 6], "gap": " "}, {"items": [{"code": "criticals", "values": {}}, 3], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["6a1ru593i6"]}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · урон сверчок: ранения 6, критические 3 harm wounds critical','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(70,70,'placed','2026-12-26 09:03:00.527939','ynj23ogtqx','6a1ru593i6','',70,'nombd1d0zs',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "harm", "answer": {"wound_1": "right_leg", "wound_2": "left_leg", "wound_3": "right_arm", "wound_4": "right_leg", "wound_5": "left_leg", "wound_6": "right_arm", "critical_1": "left_arm", "critical_2": "body", "critical_3": "head"}}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "wounds.right_leg", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "wounds.left_leg", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "wounds.right_arm", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "wounds.left_arm", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "wounds.body", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "wounds.head", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "conditions.out_of_action", "before": null, "after": true}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · урон правая нога [ ] → x левая рука корпус голова + выведен из строя harm right leg left arm body head out of action','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(71,71,'move','2026-12-26 09:03:00.528122','ynj23ogtqx','6a1ru593i6','critical_wound',70,'nombd1d0zs',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "1.", "type": "began", "move": "critical_wound", "title": {"ru": "\u041a\u0440\u0438\u0442\u0438\u0447\u0435\u0441\u043a\u043e\u0435 \u0440\u0430\u043d\u0435\u043d\u0438\u0435", "en": "Critical Wound"}, "actor": "6a1ru593i6", "target": ""}, {"branch": "1.", "type": "answered", "form": "terms", "answer": {"modifier": 0, "why": ""}}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["6a1ru593i6"]}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · критическое ранение critical wound','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(72,72,'answer','2026-12-26 09:03:00.543340','ynj23ogtqx','6a1ru593i6','critical_wound',72,'nombd1d0zs',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "1.", "type": "answered", "form": "dice", "answer": {"dice": [1, 1], "sum": 0}}, {"branch": "1.", "actor": "6a1ru593i6", "dice": [1, 1], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"code": "wounds", "values": {}}, "value": 6, "about": []}], "total": 8, "band": "partial", "has_crit": false, "inverted": true, "held": false, "resume": {"chain": "nombd1d0zs", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "critical_wound", "actor": "6a1ru593i6", "target": "", "vouched": false, "way": "", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"code": "wounds", "values": {}}, "value": 6, "about": []}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "1.", "type": "said", "words": {"ru": "\u041e\u0434\u043d\u043e \u0434\u0435\u0439\u0441\u0442\u0432\u0438\u0435 \u2014 \u0438 \u0442\u044b \u043f\u0440\u0438 \u0441\u043c\u0435\u0440\u0442\u0438.", "en": "One action, and then you are dying."}, "tone": "result", "about": []}, {"branch": "1.", "type": "changed", "sheet": "6a1ru593i6", "path": "conditions.last_gasp", "before": null, "after": true}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 6a1ru593i6 ',NULL,NULL,'i7gjnjcdsxtypxr8rc1r689j','сверчок · критическое ранение (1 1) +6 ранения = 8, 7–9 кубы форума одно действие — и ты при смерти. + из последних сил critical wound wounds forum dice one action, and then you are dying. last gasp','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(73,73,'harm','2026-12-26 09:03:00.559279','ynj23ogtqx','6a1ru593i6','',73,'tpahrf9x18',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "6a1ru593i6"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 6], "gap": " "}, {"items": [{"code": "criticals", "values": {}}, 3], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["6a1ru593i6"]}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · урон сверчок: ранения 6, критические 3 harm wounds critical','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(74,74,'placed','2026-12-26 09:03:00.573976','ynj23ogtqx','6a1ru593i6','',74,'tpahrf9x18',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "harm", "answer": {"wound_1": "right_leg"}}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": [""]}',' 6a1ru593i6 ',NULL,NULL,'','сверчок · урон harm','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(75,75,'gm_answer','2026-12-26 09:03:00.593089','ynj23ogtqx','6a1ru593i6','',75,'tpahrf9x18',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "answered", "form": "death", "answer": {"fate": "die"}}, {"branch": "", "type": "changed", "sheet": "6a1ru593i6", "path": "status", "before": null, "after": "dead"}]','{"6a1ru593i6": ["\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 6a1ru593i6 ',NULL,NULL,'','сверчок судьба: погиб fate: dead','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(76,76,'edit','2026-12-26 09:03:00.634354','ynj23ogtqx','sdyc39q2he','',76,'k06g1uz94r',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "sdyc39q2he", "path": "filled", "before": 2, "after": 3}]','{"sdyc39q2he": ["\u0420\u0430\u0441\u0441\u0432\u0435\u0442", "clock", "detail", []], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' sdyc39q2he ',77,NULL,'','рассвет заполнено 2 → 3 filled','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(77,77,'undo','2026-12-26 09:03:00.667842','ynj23ogtqx','sdyc39q2he','',77,'d4pa4o603n',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "changed", "sheet": "sdyc39q2he", "path": "filled", "before": 3, "after": 2}]','{"sdyc39q2he": ["\u0420\u0430\u0441\u0441\u0432\u0435\u0442", "clock", "detail", []], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"about": [76], "reopened": {}, "refreshes": []}',' sdyc39q2he ',NULL,NULL,'','рассвет · отмена no76 заполнено 3 → 2 undoes filled','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(78,78,'asked','2026-12-26 09:03:00.681051','ynj23ogtqx','j52s4y675u','scrounge',78,'x1d8uirtif0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["j52s4y675u"]}',' j52s4y675u ',NULL,NULL,'','бакен · мастер просит ход: трофеи the gm asks for a move: scrounge','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(79,79,'cancelled','2026-12-26 09:03:00.692011','ynj23ogtqx','j52s4y675u','scrounge',79,'x1d8uirtif0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' j52s4y675u ',NULL,NULL,'','бакен · выбор отменен: трофеи a choice is cancelled: scrounge','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(80,80,'move','2026-12-26 09:03:00.707871','6kp2z0gaqt','j52s4y675u','assault',80,'bkf93klojf',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "assault", "title": {"ru": "\u041d\u0430\u0441\u0442\u0443\u043f\u043b\u0435\u043d\u0438\u0435", "en": "Assault"}, "actor": "j52s4y675u", "target": "ua9645cwsz"}, {"branch": "", "type": "answered", "form": "terms", "answer": {"modifier": 0, "why": ""}}, {"branch": "", "type": "changed", "sheet": "j52s4y675u", "path": "counters.gear", "before": 5, "after": 4}, {"branch": "", "actor": "j52s4y675u", "dice": [5, 5], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u0411\u043e\u0439", "en": "Battle"}, "value": 2, "about": [["j52s4y675u", "stats.battle"]]}], "total": 12, "band": "hit", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "bkf93klojf", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assault", "actor": "j52s4y675u", "target": "ua9645cwsz", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u0411\u043e\u0439", "en": "Battle"}, "value": 2, "about": [["j52s4y675u", "stats.battle"]]}]}, {"do": "return_fire", "factors": ["moving"]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u0422\u0440\u0438 \u0432\u043e\u0437\u043c\u043e\u0436\u043d\u043e\u0441\u0442\u0438.", "en": "Three options."}, "tone": "result", "about": []}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []], "ua9645cwsz": ["Machine-gun team", "unit", "face", ["ynj23ogtqx"]]}','{"awaits": ["j52s4y675u"]}',' j52s4y675u ua9645cwsz ',NULL,NULL,'0naucpdw7wtfs3fd12q6tf5g','бакен · наступление → machine-gun team снаряжение 5 4 (5 5) +2 бой = 12, 10+ успех кубы форума три возможности. assault gear battle success forum dice three options.','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(81,81,'harm','2026-12-26 09:03:00.723614','ynj23ogtqx','kl75otgjih','',81,'26z21rhppc',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "kl75otgjih"}, "what": {"items": [{"items": [{"code": "stress", "values": {}}, 1], "gap": " "}, {"items": [{"code": "wounds", "values": {}}, 2], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["kl75otgjih"]}',' kl75otgjih ',NULL,NULL,'','йод · урон йод: стресс 1, ранения 2 harm stress wounds','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(82,82,'reassigned','2026-12-26 09:03:00.730849','ynj23ogtqx','kl75otgjih','',82,'26z21rhppc',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"name": "\u0418\u0433\u0440\u043e\u043a", "decision": "vxnpknopsd", "was": ""}',' kl75otgjih ',NULL,NULL,'','йод · выбор передан: игрок a choice is handed to','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(83,83,'harm','2026-12-26 09:03:00.751326','ynj23ogtqx','j52s4y675u','',83,'nfsna2944f',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "j52s4y675u"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 1], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}, {"branch": "", "type": "said", "words": {"code": "stopped", "values": {"defence": {"ru": "\u0421\u0442\u043e\u0439\u043a\u043e\u0441\u0442\u044c", "en": "Toughness"}, "what": {"code": "wounds", "values": {}}, "count": 1}}, "tone": "plain", "about": [["j52s4y675u", "counters.tough"]]}]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' j52s4y675u ',NULL,NULL,'','бакен · урон бакен: ранения 1 стойкость: −1 harm wounds toughness:','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(84,84,'move','2026-12-26 09:03:00.761751','ynj23ogtqx','kl75otgjih','assess',84,'cuuxonbvf2',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "assess", "title": {"ru": "\u041e\u0446\u0435\u043d\u043a\u0430", "en": "Assess"}, "actor": "kl75otgjih", "target": ""}, {"branch": "", "type": "answered", "form": "terms", "answer": {"question": "", "modifier": 0, "why": ""}}, {"branch": "", "type": "changed", "sheet": "kl75otgjih", "path": "reaction", "before": "flight", "after": null}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["kl75otgjih"]}',' kl75otgjih ',NULL,NULL,'','йод · оценка − реакция: бегство assess reaction: flight','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(85,85,'asked','2026-12-26 09:03:00.781855','ynj23ogtqx','j52s4y675u','attack',85,'x900okqzow0',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[]','{"j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["j52s4y675u"]}',' j52s4y675u ',NULL,NULL,'','бакен · мастер просит ход: атака the gm asks for a move: attack','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(86,86,'move','2026-12-26 09:03:00.803610','ynj23ogtqx','kl75otgjih','battle_action',86,'mi91jdi0r3',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "battle_action", "title": {"ru": "\u0414\u0435\u0439\u0441\u0442\u0432\u0438\u0435 \u0432 \u0431\u043e\u044e", "en": "Battle Action"}, "actor": "kl75otgjih", "target": ""}]','{"kl75otgjih": ["\u0419\u043e\u0434", "character", "detail", ["q4bsvt5ft3"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["kl75otgjih"]}',' kl75otgjih ',NULL,NULL,'','йод · действие в бою battle action','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(87,87,'move','2026-12-26 09:03:00.826278','ynj23ogtqx','7b4wiswdil','attack',87,'vpj0flpjwq',1,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "began", "move": "attack", "title": {"ru": "\u0410\u0442\u0430\u043a\u0430", "en": "Attack"}, "actor": "7b4wiswdil", "target": "j52s4y675u"}]','{"7b4wiswdil": ["SECRET-hidden-enemy", "unit", "hidden", ["ynj23ogtqx"]], "ynj23ogtqx": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "j52s4y675u": ["\u0411\u0430\u043a\u0435\u043d", "character", "detail", ["6kp2z0gaqt"]]}','{"awaits": ["7b4wiswdil"]}',' 7b4wiswdil j52s4y675u ',NULL,NULL,'','secret-hidden-enemy · атака → бакен attack','aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(88,88,'message','2026-12-26 09:03:00.980891','6kp2z0gaqt','','',88,'7nc72km848',0,'[]','bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','[{"branch": "", "type": "said", "words": "\u0421\u043b\u044b\u0448\u0438\u0442\u0435 \u043c\u0435\u043d\u044f?", "tone": "aside", "about": []}]','{"6kp2z0gaqt": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}','  ',NULL,NULL,'',NULL,'aj83x4zvjj');
INSERT INTO "campaigns_event" VALUES(89,1,'created','2026-12-26 09:03:01.124739','ua9yhsw226','','',1,'cr864igcx7',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[]','{"ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}','  ',NULL,NULL,'','кампания начинается the campaign begins','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(90,2,'edit','2026-12-26 09:03:01.138676','ua9yhsw226','table','',2,'5d07wo0yf6',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "table", "path": "typed_dice", "before": null, "after": true}, {"branch": "", "type": "changed", "sheet": "table", "path": "public_rolls", "before": null, "after": true}]','{"table": ["Last Gas", "table", "detail", []], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' table ',NULL,NULL,'','мастер + игроки могут вводить кубы с форума страницы бросков открыты по ссылке players may enter forum dice roll pages open to anyone with the link','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(91,3,'joined','2026-12-26 09:03:01.151572','jjzo75j8kl','','',3,'tcggzttmkk',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[]','{"jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{"name": "\u0418\u0433\u0440\u043e\u043a", "role": "player"}','  ',NULL,NULL,'','игрок теперь с нами: joins: player','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(92,4,'joined','2026-12-26 09:03:01.165429','2ox4ifya23','','',4,'j5ap8jjllk',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[]','{"2ox4ifya23": ["\u0417\u0440\u0438\u0442\u0435\u043b\u044c", "seat", "detail", []]}','{"name": "\u0417\u0440\u0438\u0442\u0435\u043b\u044c", "role": "spectator"}','  ',NULL,NULL,'','зритель теперь с нами: joins: spectator','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(93,5,'joined','2026-12-26 09:03:01.184743','3dx5iun0p1','','',5,'ogrvx3mvqk',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[]','{"3dx5iun0p1": ["\u0413\u043e\u0441\u0442\u044c\u044f", "seat", "detail", []]}','{"name": "\u0413\u043e\u0441\u0442\u044c\u044f", "role": "player"}','  ',NULL,NULL,'','гостья теперь с нами: игрок joins: player','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(94,6,'sheet','2026-12-26 09:03:01.196406','jjzo75j8kl','4opcove4kf','',6,'sv8qhty4sa',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "removed", "before": true, "after": null}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}',' 4opcove4kf ',NULL,NULL,'','coyote · новый лист на столе new sheet is on the table','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(95,7,'move','2026-12-26 09:03:01.206726','jjzo75j8kl','4opcove4kf','enlist',7,'vzuinz4mql',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "enlist", "title": {"ru": "\u0412\u0441\u0442\u0443\u043f\u0438\u0442\u044c \u0432 \u043a\u043b\u0443\u0431", "en": "Join the club"}, "actor": "4opcove4kf", "target": ""}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "used.enlist", "before": null, "after": "ever"}, {"branch": "", "type": "answered", "form": "playbook", "answer": {"playbook": "veteran", "stat": "battle", "perk": "medic", "weapon": "carbine"}}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "playbook", "before": null, "after": "veteran"}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "stats.resolve", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "counters.grit", "before": 1, "after": 2}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "bases.grit", "before": 1, "after": 2}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "stats.battle", "before": null, "after": 1}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "perks.medic", "before": null, "after": "playbook"}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "counters.gear", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "weapons.1", "before": null, "after": {"base": "carbine"}}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "granted", "before": null, "after": {"stats.resolve": 2, "counters.grit": 1, "bases.grit": 1, "stats.battle": 1}}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf ',NULL,NULL,'','coyote · вступить в клуб профиль: ветеран решительность 0 → +2 выдержка 1 2 выдержка, основа битва +1 + медик! снаряжение оружие: карабин join the club profile: veteran resolve grit grit, base battle medic! gear weapon: carbine','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(96,8,'answer','2026-12-26 09:03:01.221468','ua9yhsw226','4opcove4kf','enlist',8,'vzuinz4mql',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "dice", "answer": {"dice": [4]}}, {"branch": "", "actor": "4opcove4kf", "dice": [4], "typed": true, "again": false, "type": "rolled", "label": {"ru": "\u0411\u0430\u043a\u0441\u044b", "en": "Cash"}}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "counters.cash", "before": null, "after": 4}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 4opcove4kf ',NULL,NULL,'ajfsomzm8y0qgvgvxdnlr9ml','coyote · вступить в клуб (4) баксы кубы форума 0 → 4 join the club cash forum dice','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(97,9,'sheet','2026-12-26 09:03:01.230774','ua9yhsw226','wsimiqb7ae','',9,'xsm732pr0l',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "removed", "before": true, "after": null}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' wsimiqb7ae ',NULL,NULL,'','judge · новый лист на столе new sheet is on the table','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(98,10,'move','2026-12-26 09:03:01.242146','ua9yhsw226','wsimiqb7ae','enlist',10,'0w6fi5leim',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "enlist", "title": {"ru": "\u0412\u0441\u0442\u0443\u043f\u0438\u0442\u044c \u0432 \u043a\u043b\u0443\u0431", "en": "Join the club"}, "actor": "wsimiqb7ae", "target": ""}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "used.enlist", "before": null, "after": "ever"}, {"branch": "", "type": "answered", "form": "playbook", "answer": {"playbook": "president", "stat": "luck", "perk": "lawyer", "weapon": "pistol"}}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "playbook", "before": null, "after": "president"}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "stats.leadership", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "counters.grit", "before": 1, "after": 3}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "bases.grit", "before": 1, "after": 3}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "stats.luck", "before": null, "after": 1}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "perks.lawyer", "before": null, "after": "playbook"}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "weapons.1", "before": null, "after": {"base": "pistol"}}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "granted", "before": null, "after": {"stats.leadership": 2, "counters.grit": 2, "bases.grit": 2, "stats.luck": 1}}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["wsimiqb7ae"]}',' wsimiqb7ae ',NULL,NULL,'','judge · вступить в клуб профиль: вожак лидерство 0 → +2 выдержка 1 3 выдержка, основа удача +1 + свой адвокат оружие: пистолет join the club profile: chief leadership grit grit, base luck a lawyer on call weapon: pistol','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(99,11,'answer','2026-12-26 09:03:01.263815','ua9yhsw226','wsimiqb7ae','enlist',11,'0w6fi5leim',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "dice", "answer": {"dice": [4]}}, {"branch": "", "actor": "wsimiqb7ae", "dice": [4], "typed": true, "again": false, "type": "rolled", "label": {"ru": "\u0411\u0430\u043a\u0441\u044b", "en": "Cash"}}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "counters.cash", "before": null, "after": 4}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' wsimiqb7ae ',NULL,NULL,'33evqs8uz0ig1y23tbi228lh','judge · вступить в клуб (4) баксы кубы форума 0 → 4 join the club cash forum dice','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(100,12,'sheet','2026-12-26 09:03:01.271830','ua9yhsw226','ccr2d4dyem','',12,'7huee6yygu',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "removed", "before": true, "after": null}]','{"ccr2d4dyem": ["Cricket", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' ccr2d4dyem ',NULL,NULL,'','cricket · новый лист на столе new sheet is on the table','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(101,13,'edit','2026-12-26 09:03:01.277926','jjzo75j8kl','4opcove4kf','',13,'2l56r7xqa3',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "bonds.wsimiqb7ae", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "counters.gear", "before": 2, "after": 5}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "notes", "before": null, "after": "SECRET-player-notes"}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "items.1", "before": null, "after": "\u0424\u043b\u044f\u0433\u0430"}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []], "wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]]}','{}',' 4opcove4kf ',NULL,NULL,'','coyote связь (judge) 0 → +2 снаряжение 2 5 заметки: изменено предмет: фляга bond gear notes: changed item:','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(102,14,'edit','2026-12-26 09:03:01.290638','ua9yhsw226','wsimiqb7ae','',14,'ojorvh4v01',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "bonds.4opcove4kf", "before": null, "after": 1}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "counters.gear", "before": null, "after": 4}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "gm_notes", "before": null, "after": "SECRET-gm-notes"}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]]}','{}',' wsimiqb7ae ',NULL,NULL,'','judge связь (coyote) 0 → +1 снаряжение 4 заметки мастера: изменено bond gear gm''s notes: changed','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(103,15,'sheet','2026-12-26 09:03:01.302747','ua9yhsw226','h25f6mfvki','',15,'1i7q5hmqnk',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "h25f6mfvki", "path": "removed", "before": true, "after": null}]','{"h25f6mfvki": ["Rival biker", "unit", "face", ["ua9yhsw226"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' h25f6mfvki ',NULL,NULL,'','rival biker · новый лист на столе new sheet is on the table','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(104,16,'sheet','2026-12-26 09:03:01.317321','ua9yhsw226','2m7sqrxi9l','',16,'d4er61bxza',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "2m7sqrxi9l", "path": "removed", "before": true, "after": null}]','{"2m7sqrxi9l": ["SECRET-hidden-enemy", "unit", "hidden", ["ua9yhsw226"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 2m7sqrxi9l ',NULL,NULL,'','secret-hidden-enemy · новый лист на столе new sheet is on the table','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(105,17,'sheet','2026-12-26 09:03:01.330729','ua9yhsw226','18ig9c8at0','',17,'4z0b1e9m50',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "18ig9c8at0", "path": "removed", "before": true, "after": null}]','{"18ig9c8at0": ["Bike", "vehicle", "detail", ["ua9yhsw226"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 18ig9c8at0 ',NULL,NULL,'','bike · новый лист на столе new sheet is on the table','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(106,18,'sheet','2026-12-26 09:03:01.345766','ua9yhsw226','ouzbf9jrg9','',18,'j8lsitpwcr',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "ouzbf9jrg9", "path": "removed", "before": true, "after": null}]','{"ouzbf9jrg9": ["\u0420\u0430\u0441\u0441\u0432\u0435\u0442", "clock", "detail", []], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' ouzbf9jrg9 ',NULL,NULL,'','рассвет · новый лист на столе new sheet is on the table','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(107,19,'sheet','2026-12-26 09:03:01.356252','ua9yhsw226','5xhtljq3z5','',19,'dyji2h2024',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "5xhtljq3z5", "path": "removed", "before": true, "after": null}]','{"5xhtljq3z5": ["\u041a\u0430\u0440\u0442\u0430", "note", "detail", []], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 5xhtljq3z5 ',NULL,NULL,'','карта · новый лист на столе new sheet is on the table','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(108,20,'edit','2026-12-26 09:03:01.373077','jjzo75j8kl','4opcove4kf','',20,'e591ypqm0r',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "portrait", "before": null, "after": "f30ef4e169c42d5deb9c13c9fa524f443f477f6f870e658a3590a7a6ee2159ac"}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}',' 4opcove4kf ',NULL,NULL,'','coyote портрет: изменено portrait: changed','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(109,21,'operation','2026-12-26 09:03:01.382100','ua9yhsw226','','',21,'fk9ba7vsfg',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "table", "path": "operation", "before": null, "after": "\u0422\u0438\u0445\u0430\u044f \u0432\u043e\u0434\u0430"}]','{"ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "table": ["Last Gas", "table", "detail", []]}','{"name": "\u0422\u0438\u0445\u0430\u044f \u0432\u043e\u0434\u0430"}',' table ',NULL,NULL,'','операция: тихая вода operation:','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(110,22,'scene','2026-12-26 09:03:01.389422','ua9yhsw226','','',22,'ydm2pitu2j',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "table", "path": "scene", "before": null, "after": "\u041f\u0440\u0438\u0447\u0430\u043b"}, {"branch": "", "type": "changed", "sheet": "table", "path": "mission", "before": null, "after": "\u0412\u0437\u044f\u0442\u044c \u043f\u0430\u0440\u043e\u043c"}]','{"ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "table": ["Last Gas", "table", "detail", []]}','{"name": "\u041f\u0440\u0438\u0447\u0430\u043b"}',' table ',NULL,NULL,'','сцена: причал задача: взять паром scene: mission:','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(111,23,'post','2026-12-26 09:03:01.397549','ua9yhsw226','','',23,'31iv2ske62',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": "\u0422\u0443\u043c\u0430\u043d **\u0441\u043e\u0448\u0451\u043b** \u0440\u0430\u043d\u043e.", "tone": "post", "about": []}]','{"ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}','  ',NULL,NULL,'','мастер туман **сошел** рано.','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(112,24,'message','2026-12-26 09:03:01.404788','3dx5iun0p1','wsimiqb7ae','',24,'99qzrfnzdh',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": "\u042f \u0441 \u0432\u0430\u043c\u0438 <3", "tone": "quote", "about": []}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "3dx5iun0p1": ["\u0413\u043e\u0441\u0442\u044c\u044f", "seat", "detail", []]}','{}',' wsimiqb7ae ',NULL,NULL,'','judge я с вами <3','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(113,25,'message','2026-12-26 09:03:01.412184','ua9yhsw226','','',25,'upp3bou7f6',1,'["jjzo75j8kl"]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": "SECRET-whisper", "tone": "aside", "about": []}]','{"ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}','  ',NULL,NULL,'','мастер secret-whisper','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(114,26,'dice','2026-12-26 09:03:01.420592','ua9yhsw226','','',26,'nf37vlal04',1,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "actor": "", "dice": [5, 2], "typed": false, "again": false, "type": "rolled", "label": "SECRET-roll"}]','{"ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}','  ',NULL,NULL,'','свободный бросок (5 2) secret-roll free dice','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(115,27,'dice','2026-12-26 09:03:01.428925','ua9yhsw226','','',27,'4mc551b9lm',1,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "actor": "", "dice": [3], "typed": false, "again": false, "type": "rolled", "label": "\u041f\u043e\u0433\u043e\u0434\u0430"}]','{"ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}','  ',NULL,NULL,'','свободный бросок (3) погода free dice','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(116,28,'reveal','2026-12-26 09:03:01.442969','ua9yhsw226','','',28,'h61ws3rcjy',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "actor": "", "dice": [3], "typed": false, "again": false, "type": "rolled", "label": "\u041f\u043e\u0433\u043e\u0434\u0430"}]','{"ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"about": [27], "copy": true}','  ',NULL,NULL,'ody4f8qbqoo4pflv4dadhirb','раскрыта запись no27 (3) погода reveals','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(117,29,'move','2026-12-26 09:03:01.457985','jjzo75j8kl','4opcove4kf','assess',29,'psmpv43j9d',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "assess", "title": {"ru": "\u041e\u0446\u0435\u043d\u0438\u0442\u044c \u0441\u0438\u0442\u0443\u0430\u0446\u0438\u044e", "en": "Assess"}, "actor": "4opcove4kf", "target": ""}, {"branch": "", "type": "answered", "form": "terms", "answer": {"question": "", "modifier": 0, "why": ""}}, {"branch": "", "actor": "4opcove4kf", "dice": [3, 3], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u041c\u0430\u0441\u0442\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Skill"}, "value": 0, "about": [["4opcove4kf", "stats.skill"]]}], "total": 6, "band": "miss", "has_crit": false, "inverted": false, "held": true, "resume": {"chain": "psmpv43j9d", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "4opcove4kf", "target": "", "vouched": false, "way": "", "stat": "skill", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u041c\u0430\u0441\u0442\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Skill"}, "value": 0, "about": [["4opcove4kf", "stats.skill"]]}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf ',NULL,32,'2mrmfkeed0az9yq4wirukhe8','coyote · оценить ситуацию (3 3) +0 мастерство = 6, 6− провал кубы форума assess skill miss forum dice','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(118,30,'answer','2026-12-26 09:03:01.483912','ua9yhsw226','4opcove4kf','assess',30,'psmpv43j9d',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": {"code": "settled", "values": {"total": 6}}, "tone": "plain", "about": []}, {"branch": "", "type": "said", "words": {"ru": "\u0423\u0437\u043d\u0430\u0451\u0448\u044c \u043f\u0440\u0430\u0432\u0434\u0443, \u043d\u043e \u043d\u0435 \u0432\u0441\u044e.", "en": "You learn the truth, but not all of it."}, "tone": "result", "about": []}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "counters.xp", "before": null, "after": 1}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": [""]}',' 4opcove4kf ',NULL,NULL,'','coyote · оценить ситуацию итог 6 принят. узнаешь правду, но не всю. опыт 0 → 1 assess the total stands at 6. you learn truth, but not all of it. xp','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(119,31,'gm_answer','2026-12-26 09:03:01.502074','ua9yhsw226','4opcove4kf','assess',31,'psmpv43j9d',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "1.", "type": "answered", "form": "tell", "answer": {"text": "\u0421\u043b\u0435\u0432\u0430 \u043c\u0438\u043d\u044b.", "whisper": false}}, {"branch": "1.", "type": "said", "words": "\u0421\u043b\u0435\u0432\u0430 \u043c\u0438\u043d\u044b.", "tone": "quote", "about": []}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 4opcove4kf ',NULL,NULL,'','coyote · оценить ситуацию слева мины. assess','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(120,32,'correction','2026-12-26 09:03:01.521875','ua9yhsw226','4opcove4kf','assess',32,'psmpv43j9d',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "assess", "title": {"ru": "\u041e\u0446\u0435\u043d\u0438\u0442\u044c \u0441\u0438\u0442\u0443\u0430\u0446\u0438\u044e", "en": "Assess"}, "actor": "4opcove4kf", "target": ""}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "counters.xp", "before": 1, "after": null}, {"branch": "", "actor": "4opcove4kf", "dice": [3, 3], "typed": true, "again": true, "type": "checked", "lines": [{"label": {"ru": "\u041c\u0430\u0441\u0442\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Skill"}, "value": 0, "about": [["4opcove4kf", "stats.skill"]]}, {"label": "\u0411\u0438\u043d\u043e\u043a\u043b\u044c", "value": 4, "about": []}], "total": 10, "band": "hit", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "psmpv43j9d", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "4opcove4kf", "target": "", "vouched": false, "way": "", "stat": "skill", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u041c\u0430\u0441\u0442\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Skill"}, "value": 0, "about": [["4opcove4kf", "stats.skill"]]}, {"label": "\u0411\u0438\u043d\u043e\u043a\u043b\u044c", "value": 4, "about": []}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u0423\u0437\u043d\u0430\u0451\u0448\u044c \u0432\u0441\u0451 \u0438 \u043c\u043e\u0436\u0435\u0448\u044c \u0441\u043f\u0440\u043e\u0441\u0438\u0442\u044c \u0435\u0449\u0451 \u043f\u0430\u0440\u0443 \u0440\u0430\u0437.", "en": "You learn it all, and may ask a couple more."}, "tone": "result", "about": []}, {"branch": "1.", "type": "answered", "form": "tell", "answer": {"text": "\u0421\u043b\u0435\u0432\u0430 \u043c\u0438\u043d\u044b.", "whisper": false}}, {"branch": "1.", "type": "said", "words": "\u0421\u043b\u0435\u0432\u0430 \u043c\u0438\u043d\u044b.", "tone": "quote", "about": []}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"about": [29], "place": [29, 2]}',' 4opcove4kf ',NULL,NULL,'si3vxsxtrciw94ieisodxzhk','coyote · поправка к no29: оценить ситуацию опыт 1 → 0 (3 3) +0 мастерство +4 бинокль = 10, 10+ успех кубы форума узнаешь все и можешь спросить еще пару раз. слева мины. corrects assess xp skill success forum dice you learn it all, and may ask a couple more.','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(121,33,'note','2026-12-26 09:03:01.533338','ua9yhsw226','4opcove4kf','',33,'g952z01zor',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": "\u041f\u0443\u0441\u0442\u044c \u0442\u0430\u043a.", "tone": "aside", "about": []}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"about": [29]}',' 4opcove4kf ',NULL,NULL,'','coyote · no29 остается в силе пусть так. stands','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(122,34,'move','2026-12-26 09:03:01.547447','jjzo75j8kl','4opcove4kf','shoot',34,'muj031eq0o',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "shoot", "title": {"ru": "\u041f\u0443\u0448\u043a\u0438, \u0430\u0432\u0442\u043e\u043c\u0430\u0442\u044b \u0438 \u0433\u0440\u0430\u043d\u0430\u0442\u044b", "en": "Guns, Rifles and Grenades"}, "actor": "4opcove4kf", "target": "h25f6mfvki"}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []], "h25f6mfvki": ["Rival biker", "unit", "face", ["ua9yhsw226"]]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf h25f6mfvki ',NULL,NULL,'','coyote · пушки, автоматы и гранаты → rival biker guns, rifles and grenades','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(123,35,'answer','2026-12-26 09:03:01.577637','ua9yhsw226','4opcove4kf','shoot',35,'muj031eq0o',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "shot", "answer": {"weapon": "1", "mode": "", "target": "h25f6mfvki", "cover_h25f6mfvki": "1", "factors_h25f6mfvki": [], "range_h25f6mfvki": "", "rows": 0, "dice": 0}}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "last_shot", "before": null, "after": {"weapon": "1", "targets": ["h25f6mfvki"], "factors": []}}, {"branch": "", "type": "answered", "form": "terms", "answer": {"modifier": 0, "why": ""}}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf ',NULL,NULL,'','coyote · пушки, автоматы и гранаты guns, rifles and grenades','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(124,36,'answer','2026-12-26 09:03:01.608596','ua9yhsw226','4opcove4kf','shoot',36,'muj031eq0o',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "dice", "answer": {"dice": [5, 5], "sum": 0}}, {"branch": "", "actor": "4opcove4kf", "dice": [5, 5], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u0411\u0438\u0442\u0432\u0430", "en": "Battle"}, "value": 1, "about": [["4opcove4kf", "stats.battle"]]}], "total": 11, "band": "hit", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "muj031eq0o", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "shoot", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": {"weapon": {"name": {"ru": "\u041a\u0430\u0440\u0430\u0431\u0438\u043d", "en": "Carbine"}, "text": {"ru": "\u0412\u0440\u043e\u0434\u0435 M16.", "en": "An M16 or the like."}, "starter": false, "kind": "firearm", "damage": 2, "outer_damage": null, "ranges": ["near"], "only_in_range": false, "tags": ["rapid"], "effects": [], "innate": false}, "situations": {"h25f6mfvki": {"cover": 1, "factors": [], "suppression": 0, "attacker_size": "", "target_size": "", "range": "", "mode": "", "outer": false}}, "extras": [[{"code": "by_hand", "values": {}}, 0, 0]], "react": true}, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u0411\u0438\u0442\u0432\u0430", "en": "Battle"}, "value": 1, "about": [["4opcove4kf", "stats.battle"]]}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u041f\u043e\u043f\u0430\u0434\u0430\u043d\u0438\u0435: \u0443\u0440\u043e\u043d \u043e\u0440\u0443\u0436\u0438\u044f \u0438 \u0435\u0449\u0451 1d.", "en": "A hit: the weapon''s damage and 1d more."}, "tone": "result", "about": []}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf ',NULL,NULL,'rn1f6wjaqme23s2dixc6t24i','coyote · пушки, автоматы и гранаты (5 5) +1 битва = 11, 10+ успех кубы форума попадание: урон оружия еще 1d. guns, rifles and grenades battle success forum dice a hit: the weapon''s damage 1d more.','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(125,37,'answer','2026-12-26 09:03:01.643161','ua9yhsw226','4opcove4kf','shoot',37,'muj031eq0o',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "1.", "type": "answered", "form": "dice", "answer": {"dice": [5, 5]}}, {"branch": "1.", "actor": "4opcove4kf", "dice": [5, 5], "typed": true, "again": false, "type": "fired", "target": "h25f6mfvki", "weapon": {"ru": "\u041a\u0430\u0440\u0430\u0431\u0438\u043d", "en": "Carbine"}, "reckoning": {"damage": 2, "start": "direct", "rows": [], "dice": [{"label": {"ru": "\u0421\u043b\u0430\u0431\u043e\u0435 \u0443\u043a\u0440\u044b\u0442\u0438\u0435", "en": "Weak cover"}, "value": -1, "about": []}, {"label": {"ru": "\u041f\u0443\u0448\u043a\u0438, \u0430\u0432\u0442\u043e\u043c\u0430\u0442\u044b \u0438 \u0433\u0440\u0430\u043d\u0430\u0442\u044b", "en": "Guns, Rifles and Grenades"}, "value": 1, "about": []}], "out_of_reach": false, "no_stress": false}, "solution": {"row": "direct", "pool": 2, "overflow": 0, "results": ["stress", "stress", "stress", "wound", "wound", "wound"]}, "resume": {"chain": "muj031eq0o", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "shoot", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "volley", "reckoning": {"damage": 2, "start": "direct", "rows": [], "dice": [{"label": {"ru": "\u0421\u043b\u0430\u0431\u043e\u0435 \u0443\u043a\u0440\u044b\u0442\u0438\u0435", "en": "Weak cover"}, "value": -1, "about": []}, {"label": {"ru": "\u041f\u0443\u0448\u043a\u0438, \u0430\u0432\u0442\u043e\u043c\u0430\u0442\u044b \u0438 \u0433\u0440\u0430\u043d\u0430\u0442\u044b", "en": "Guns, Rifles and Grenades"}, "value": 1, "about": []}], "out_of_reach": false, "no_stress": false}, "weapon": {"name": {"ru": "\u041a\u0430\u0440\u0430\u0431\u0438\u043d", "en": "Carbine"}, "text": {"ru": "\u0412\u0440\u043e\u0434\u0435 M16.", "en": "An M16 or the like."}, "starter": false, "kind": "firearm", "damage": 2, "outer_damage": null, "ranges": ["near"], "only_in_range": false, "tags": ["rapid"], "effects": [], "innate": false}, "shooter": ""}]}]}}, {"branch": "1.", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "h25f6mfvki"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 2], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "h25f6mfvki": ["Rival biker", "unit", "face", ["ua9yhsw226"]]}','{}',' 4opcove4kf h25f6mfvki ',NULL,NULL,'bu757f3juugz0ruycuakz5d8','coyote · пушки, автоматы и гранаты → rival biker карабин прямой 2d (−1d слабое укрытие, +1d гранаты) = 2d: (5 5) ранение, ранение кубы форума biker: ранения 2 guns, rifles and grenades carbine direct weak cover, grenades) wound, wound forum dice wounds','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(126,38,'move','2026-12-26 09:03:01.654396','ua9yhsw226','wsimiqb7ae','help',38,'wpg2gq1teh',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "help", "title": {"ru": "\u041f\u043e\u043c\u043e\u0447\u044c", "en": "Help"}, "actor": "wsimiqb7ae", "target": "4opcove4kf"}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]]}','{"awaits": ["wsimiqb7ae"]}',' 4opcove4kf wsimiqb7ae ',NULL,NULL,'','judge · помочь → coyote help','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(127,39,'answer','2026-12-26 09:03:01.686391','ua9yhsw226','wsimiqb7ae','help',39,'wpg2gq1teh',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "way", "answer": {"way": "roll"}}, {"branch": "", "type": "said", "words": {"ru": "\u041f\u043e\u043c\u043e\u0447\u044c \u0441 \u0431\u0440\u043e\u0441\u043a\u043e\u043c", "en": "Help with a roll"}, "tone": "plain", "about": []}, {"branch": "", "type": "answered", "form": "terms", "answer": {"modifier": 0, "why": ""}}, {"branch": "", "actor": "wsimiqb7ae", "dice": [4, 4], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u0421\u0432\u044f\u0437\u044c", "en": "Bond"}, "value": 1, "about": []}], "total": 9, "band": "partial", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "wpg2gq1teh", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "help", "actor": "wsimiqb7ae", "target": "4opcove4kf", "vouched": true, "way": "roll", "stat": "", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u0421\u0432\u044f\u0437\u044c", "en": "Bond"}, "value": 1, "about": []}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u0422\u043e\u0432\u0430\u0440\u0438\u0449\u0443 +1, \u043d\u043e \u0435\u0433\u043e \u043d\u0435\u043f\u0440\u0438\u044f\u0442\u043d\u043e\u0441\u0442\u0438 \u0441\u0442\u0430\u043d\u0443\u0442 \u0438 \u0442\u0432\u043e\u0438\u043c\u0438.", "en": "They take +1, but their trouble becomes yours too."}, "tone": "result", "about": []}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "forward.1", "before": null, "after": {"value": 1, "source": "wsimiqb7ae", "scene": false}}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]]}','{"awaits": [""]}',' 4opcove4kf wsimiqb7ae ',NULL,NULL,'9slgak2q4daws6c8pccibtan','judge · помочь с броском (4 4) +1 связь = 9, 7–9 ценой кубы форума товарищу +1, но его неприятности станут и твоими. coyote: к ходу help with a roll bond at cost forum dice they take but their trouble becomes yours too. forward','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(128,40,'gm_answer','2026-12-26 09:03:01.708574','ua9yhsw226','wsimiqb7ae','help',40,'wpg2gq1teh',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "1.", "type": "answered", "form": "price", "answer": {"text": "", "stress": 0, "wounds": 0, "pay_gear": 0, "pay_cash": 0, "pay_tough": 0, "pay_grit": 0}}, {"branch": "1.", "type": "said", "words": {"code": "the_price", "values": {"what": {"code": "said_aloud", "values": {}}}}, "tone": "plain", "about": []}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' wsimiqb7ae ',NULL,NULL,'','judge · помочь цена: (сказано за столом) help price: (said at the table)','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(129,41,'harm','2026-12-26 09:03:01.720169','ua9yhsw226','wsimiqb7ae','',41,'y8oe69dwli',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "wsimiqb7ae"}, "what": {"items": [{"items": [{"code": "stress", "values": {}}, 1], "gap": " "}, {"items": [{"code": "wounds", "values": {}}, 1], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["wsimiqb7ae"]}',' wsimiqb7ae ',NULL,NULL,'','judge · урон judge: стресс 1, ранения 1 harm stress wounds','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(130,42,'placed','2026-12-26 09:03:01.744204','ua9yhsw226','wsimiqb7ae','',42,'y8oe69dwli',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "harm", "answer": {"spend_wounds": 1, "spend_stress": 1}}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "counters.tough", "before": 1, "after": null}, {"branch": "", "type": "changed", "sheet": "wsimiqb7ae", "path": "counters.grit", "before": 3, "after": 2}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' wsimiqb7ae ',NULL,NULL,'','judge · урон стойкость 1 → 0 выдержка 3 2 harm toughness grit','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(131,43,'harm','2026-12-26 09:03:01.769854','ua9yhsw226','ccr2d4dyem','',43,'ue66hgbh2w',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "ccr2d4dyem"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 6], "gap": " "}, {"items": [{"code": "criticals", "values": {}}, 3], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"ccr2d4dyem": ["Cricket", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["ccr2d4dyem"]}',' ccr2d4dyem ',NULL,NULL,'','cricket · урон cricket: ранения 6, критические 3 harm wounds critical','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(132,44,'placed','2026-12-26 09:03:01.787981','ua9yhsw226','ccr2d4dyem','',44,'ue66hgbh2w',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "harm", "answer": {"spend_wounds": 1, "wound_1": "right_leg", "wound_2": "left_leg", "wound_3": "right_arm", "wound_4": "right_leg", "wound_5": "left_leg", "critical_1": "left_arm", "critical_2": "body", "critical_3": "head"}}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "counters.tough", "before": 1, "after": null}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "wounds.right_leg", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "wounds.left_leg", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "wounds.right_arm", "before": null, "after": 1}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "wounds.left_arm", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "wounds.body", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "wounds.head", "before": null, "after": 2}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "conditions.out_of_action", "before": null, "after": true}]','{"ccr2d4dyem": ["Cricket", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' ccr2d4dyem ',NULL,NULL,'','cricket · урон стойкость 1 → 0 правая нога [ ] x левая рука / тело голова + вне боя harm toughness right leg left arm body head out of action','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(133,45,'harm','2026-12-26 09:03:01.808852','ua9yhsw226','ccr2d4dyem','',45,'qrg33bckyb',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "ccr2d4dyem"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 6], "gap": " "}, {"items": [{"code": "criticals", "values": {}}, 3], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"ccr2d4dyem": ["Cricket", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["ccr2d4dyem"]}',' ccr2d4dyem ',NULL,NULL,'','cricket · урон cricket: ранения 6, критические 3 harm wounds critical','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(134,46,'placed','2026-12-26 09:03:01.833516','ua9yhsw226','ccr2d4dyem','',46,'qrg33bckyb',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "harm", "answer": {"wound_1": "right_arm"}}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "wounds.right_arm", "before": 1, "after": 2}]','{"ccr2d4dyem": ["Cricket", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": [""]}',' ccr2d4dyem ',NULL,NULL,'','cricket · урон правая рука [ / ] → x harm right arm','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(135,47,'gm_answer','2026-12-26 09:03:01.854975','ua9yhsw226','ccr2d4dyem','',47,'qrg33bckyb',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "death", "answer": {"fate": "die"}}, {"branch": "", "type": "changed", "sheet": "ccr2d4dyem", "path": "status", "before": null, "after": "dead"}]','{"ccr2d4dyem": ["Cricket", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' ccr2d4dyem ',NULL,NULL,'','cricket судьба: погиб fate: dead','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(136,48,'edit','2026-12-26 09:03:01.899841','ua9yhsw226','ouzbf9jrg9','',48,'w9uvz87z8i',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "ouzbf9jrg9", "path": "filled", "before": 2, "after": 3}]','{"ouzbf9jrg9": ["\u0420\u0430\u0441\u0441\u0432\u0435\u0442", "clock", "detail", []], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' ouzbf9jrg9 ',49,NULL,'','рассвет заполнено 2 → 3 filled','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(137,49,'undo','2026-12-26 09:03:01.923146','ua9yhsw226','ouzbf9jrg9','',49,'plbt4ncj8s',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "changed", "sheet": "ouzbf9jrg9", "path": "filled", "before": 3, "after": 2}]','{"ouzbf9jrg9": ["\u0420\u0430\u0441\u0441\u0432\u0435\u0442", "clock", "detail", []], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"about": [48], "reopened": {}, "refreshes": []}',' ouzbf9jrg9 ',NULL,NULL,'','рассвет · отмена no48 заполнено 3 → 2 undoes filled','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(138,50,'asked','2026-12-26 09:03:01.932503','ua9yhsw226','4opcove4kf','scrounge',50,'tj7xrppvfd0',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf ',NULL,NULL,'','coyote · мастер просит ход: в поисках наживы the gm asks for a move: scrounge','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(139,51,'cancelled','2026-12-26 09:03:01.939216','ua9yhsw226','4opcove4kf','scrounge',51,'tj7xrppvfd0',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{}',' 4opcove4kf ',NULL,NULL,'','coyote · выбор отменен: в поисках наживы a choice is cancelled: scrounge','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(140,52,'move','2026-12-26 09:03:01.945746','jjzo75j8kl','4opcove4kf','assault',52,'2w96zedkp9',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "assault", "title": {"ru": "\u0428\u0442\u0443\u0440\u043c", "en": "Assault"}, "actor": "4opcove4kf", "target": "h25f6mfvki"}, {"branch": "", "type": "answered", "form": "terms", "answer": {"modifier": 0, "why": ""}}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "counters.gear", "before": 5, "after": 4}, {"branch": "", "type": "changed", "sheet": "4opcove4kf", "path": "forward.1", "before": {"value": 1, "source": "wsimiqb7ae", "scene": false}, "after": null}, {"branch": "", "actor": "4opcove4kf", "dice": [5, 5], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u0411\u0438\u0442\u0432\u0430", "en": "Battle"}, "value": 1, "about": [["4opcove4kf", "stats.battle"]]}, {"label": {"code": "forward_from", "values": {"other": {"sheet": "wsimiqb7ae"}}}, "value": 1, "about": []}], "total": 12, "band": "hit", "has_crit": false, "inverted": false, "held": false, "resume": {"chain": "2w96zedkp9", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assault", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u0411\u0438\u0442\u0432\u0430", "en": "Battle"}, "value": 1, "about": [["4opcove4kf", "stats.battle"]]}, {"label": {"code": "forward_from", "values": {"other": {"sheet": "wsimiqb7ae"}}}, "value": 1, "about": []}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}, {"branch": "", "type": "said", "words": {"ru": "\u0422\u044b \u043f\u0440\u043e\u0440\u044b\u0432\u0430\u0435\u0448\u044c\u0441\u044f \u0438 \u043d\u0430\u043d\u043e\u0441\u0438\u0448\u044c \u0443\u0440\u043e\u043d. \u041c\u0430\u0441\u0442\u0435\u0440 \u0432\u044b\u0431\u0438\u0440\u0430\u0435\u0442, \u0447\u0435\u043c \u044d\u0442\u043e \u043a\u043e\u043d\u0447\u0438\u043b\u043e\u0441\u044c.", "en": "You break through and deal damage. The GM picks how it ends."}, "tone": "result", "about": []}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []], "h25f6mfvki": ["Rival biker", "unit", "face", ["ua9yhsw226"]], "wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf h25f6mfvki ',NULL,NULL,'mf752v81xts8326r35ofei2r','coyote · штурм → rival biker снаряжение 5 4 бонус +1 потрачен (5 5) битва бонус: judge = 12, 10+ успех кубы форума ты прорываешься и наносишь урон. мастер выбирает, чем это кончилось. assault gear is used up battle bonus: success forum dice you break through and deal damage. the gm picks how it ends.','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(141,53,'answer','2026-12-26 09:03:01.959035','ua9yhsw226','4opcove4kf','assault',53,'2w96zedkp9',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "answered", "form": "shot", "answer": {"weapon": "1", "mode": "", "target": "h25f6mfvki", "cover_h25f6mfvki": "1", "factors_h25f6mfvki": [], "range_h25f6mfvki": "", "rows": 0, "dice": 0}}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["4opcove4kf", ""]}',' 4opcove4kf ',NULL,NULL,'','coyote · штурм assault','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(142,54,'answer','2026-12-26 09:03:01.971710','ua9yhsw226','4opcove4kf','assault',54,'2w96zedkp9',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "1.", "type": "answered", "form": "dice", "answer": {"dice": [4]}}, {"branch": "1.", "actor": "4opcove4kf", "dice": [4], "typed": true, "again": false, "type": "fired", "target": "h25f6mfvki", "weapon": {"ru": "\u041a\u0430\u0440\u0430\u0431\u0438\u043d", "en": "Carbine"}, "reckoning": {"damage": 2, "start": "direct", "rows": [], "dice": [{"label": {"ru": "\u0421\u043b\u0430\u0431\u043e\u0435 \u0443\u043a\u0440\u044b\u0442\u0438\u0435", "en": "Weak cover"}, "value": -1, "about": []}], "out_of_reach": false, "no_stress": false}, "solution": {"row": "direct", "pool": 1, "overflow": 0, "results": ["stress", "stress", "stress", "wound", "wound", "wound"]}, "resume": {"chain": "2w96zedkp9", "branch": "1.", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assault", "actor": "4opcove4kf", "target": "h25f6mfvki", "vouched": false, "way": "", "stat": "battle", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "volley", "reckoning": {"damage": 2, "start": "direct", "rows": [], "dice": [{"label": {"ru": "\u0421\u043b\u0430\u0431\u043e\u0435 \u0443\u043a\u0440\u044b\u0442\u0438\u0435", "en": "Weak cover"}, "value": -1, "about": []}], "out_of_reach": false, "no_stress": false}, "weapon": {"name": {"ru": "\u041a\u0430\u0440\u0430\u0431\u0438\u043d", "en": "Carbine"}, "text": {"ru": "\u0412\u0440\u043e\u0434\u0435 M16.", "en": "An M16 or the like."}, "starter": false, "kind": "firearm", "damage": 2, "outer_damage": null, "ranges": ["near"], "only_in_range": false, "tags": ["rapid"], "effects": [], "innate": false}, "shooter": ""}]}]}}, {"branch": "1.", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "h25f6mfvki"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 1], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "h25f6mfvki": ["Rival biker", "unit", "face", ["ua9yhsw226"]]}','{}',' 4opcove4kf h25f6mfvki ',NULL,NULL,'ws8cdfuhj4i5yloznw4b38rp','coyote · штурм → rival biker карабин прямой 2d (−1d слабое укрытие) = 1d: (4) ранение кубы форума biker: ранения 1 assault carbine direct weak cover) wound forum dice wounds','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(143,55,'harm','2026-12-26 09:03:01.985139','ua9yhsw226','wsimiqb7ae','',55,'mg8k5enw33',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "wsimiqb7ae"}, "what": {"items": [{"items": [{"code": "stress", "values": {}}, 1], "gap": " "}, {"items": [{"code": "wounds", "values": {}}, 2], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["wsimiqb7ae"]}',' wsimiqb7ae ',NULL,NULL,'','judge · урон judge: стресс 1, ранения 2 harm stress wounds','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(144,56,'reassigned','2026-12-26 09:03:01.999530','ua9yhsw226','wsimiqb7ae','',56,'mg8k5enw33',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"name": "\u0418\u0433\u0440\u043e\u043a", "decision": "5xs6gk3tw4", "was": ""}',' wsimiqb7ae ',NULL,NULL,'','judge · выбор передан: игрок a choice is handed to','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(145,57,'harm','2026-12-26 09:03:02.014657','ua9yhsw226','4opcove4kf','',57,'92o9krjo5t',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "said", "words": {"code": "takes", "values": {"who": {"sheet": "4opcove4kf"}, "what": {"items": [{"items": [{"code": "wounds", "values": {}}, 1], "gap": " "}], "gap": ", "}}}, "tone": "result", "about": []}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf ',NULL,NULL,'','coyote · урон coyote: ранения 1 harm wounds','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(146,58,'move','2026-12-26 09:03:02.033939','ua9yhsw226','wsimiqb7ae','assess',58,'0k364ahon1',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "assess", "title": {"ru": "\u041e\u0446\u0435\u043d\u0438\u0442\u044c \u0441\u0438\u0442\u0443\u0430\u0446\u0438\u044e", "en": "Assess"}, "actor": "wsimiqb7ae", "target": ""}, {"branch": "", "type": "answered", "form": "terms", "answer": {"question": "", "modifier": 0, "why": ""}}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["wsimiqb7ae"]}',' wsimiqb7ae ',NULL,NULL,'','judge · оценить ситуацию assess','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(147,59,'asked','2026-12-26 09:03:02.049918','ua9yhsw226','4opcove4kf','shoot',59,'5jwvime5np0',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf ',NULL,NULL,'','coyote · мастер просит ход: пушки, автоматы и гранаты the gm asks for a move: guns, rifles and grenades','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(148,60,'move','2026-12-26 09:03:02.063064','ua9yhsw226','wsimiqb7ae','battle_action',60,'6g1g45brym',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "battle_action", "title": {"ru": "\u0411\u043e\u0435\u0432\u043e\u0435 \u0434\u0435\u0439\u0441\u0442\u0432\u0438\u0435", "en": "Battle Action"}, "actor": "wsimiqb7ae", "target": ""}]','{"wsimiqb7ae": ["Judge", "character", "detail", ["3dx5iun0p1"]], "ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []]}','{"awaits": ["wsimiqb7ae"]}',' wsimiqb7ae ',NULL,NULL,'','judge · боевое действие battle action','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(149,61,'move','2026-12-26 09:03:02.078950','jjzo75j8kl','4opcove4kf','assess',61,'4zrfydco74',0,'[]','5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','[{"branch": "", "type": "began", "move": "assess", "title": {"ru": "\u041e\u0446\u0435\u043d\u0438\u0442\u044c \u0441\u0438\u0442\u0443\u0430\u0446\u0438\u044e", "en": "Assess"}, "actor": "4opcove4kf", "target": ""}, {"branch": "", "type": "answered", "form": "terms", "answer": {"question": "", "modifier": 0, "why": ""}}, {"branch": "", "actor": "4opcove4kf", "dice": [3, 3], "typed": true, "again": false, "type": "checked", "lines": [{"label": {"ru": "\u041c\u0430\u0441\u0442\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Skill"}, "value": 0, "about": [["4opcove4kf", "stats.skill"]]}], "total": 6, "band": "miss", "has_crit": false, "inverted": false, "held": true, "resume": {"chain": "4zrfydco74", "branch": "", "forks": 0, "secret": false, "waived": false, "external": true, "faces": [], "frames": [{"move": "assess", "actor": "4opcove4kf", "target": "", "vouched": false, "way": "", "stat": "skill", "lines": [], "due": {}, "picked": [], "extras": [], "shot": null, "pools": [], "steps": [{"do": "check", "lines": [{"label": {"ru": "\u041c\u0430\u0441\u0442\u0435\u0440\u0441\u0442\u0432\u043e", "en": "Skill"}, "value": 0, "about": [["4opcove4kf", "stats.skill"]]}]}, {"do": "finish", "factors": [], "conditions": []}]}]}}]','{"4opcove4kf": ["Coyote", "character", "detail", ["jjzo75j8kl"]], "jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{"awaits": ["4opcove4kf"]}',' 4opcove4kf ',NULL,NULL,'wpsnp8kp852ak4krdxtnnixa','coyote · оценить ситуацию (3 3) +0 мастерство = 6, 6− провал кубы форума assess skill miss forum dice','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(150,62,'rulebook','2026-12-26 09:03:02.458847','ua9yhsw226','','',62,'8donrwdtoc',0,'[]','27fd051eb2486fea689c17bfd81f69622698aefec68eae18eb94b4bd1cd5e5dd','[{"branch": "", "type": "changed", "sheet": "table", "path": "rulebook", "before": "5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c", "after": "27fd051eb2486fea689c17bfd81f69622698aefec68eae18eb94b4bd1cd5e5dd"}, {"branch": "", "type": "said", "words": {"items": [{"ru": "\u041e\u0433\u043e\u043d\u044c \u203a \u0421\u0442\u0440\u043e\u043a\u0438 \u0442\u0430\u0431\u043b\u0438\u0446\u044b \u043e\u0433\u043d\u044f \u203a \u041f\u0440\u044f\u043c\u043e\u0439", "en": "Fire \u203a Rows of the fire table \u203a Direct"}], "gap": "; "}, "tone": "plain", "about": []}]','{"ua9yhsw226": ["\u041c\u0430\u0441\u0442\u0435\u0440", "seat", "detail", []], "table": ["Last Gas", "table", "detail", []]}','{}',' table ',NULL,NULL,'','правила изменены правила: изменено огонь › строки таблицы огня прямой the rules change rulebook: changed fire rows of table direct','wfrk2x4clo');
INSERT INTO "campaigns_event" VALUES(151,63,'message','2026-12-26 09:03:02.518979','jjzo75j8kl','','',63,'xqspedwo40',0,'[]','27fd051eb2486fea689c17bfd81f69622698aefec68eae18eb94b4bd1cd5e5dd','[{"branch": "", "type": "said", "words": "\u0421\u043b\u044b\u0448\u0438\u0442\u0435 \u043c\u0435\u043d\u044f?", "tone": "aside", "about": []}]','{"jjzo75j8kl": ["\u0418\u0433\u0440\u043e\u043a", "seat", "detail", []]}','{}','  ',NULL,NULL,'',NULL,'wfrk2x4clo');
CREATE TABLE "campaigns_invite" ("code" varchar(40) NOT NULL PRIMARY KEY, "role" varchar(16) NOT NULL, "expires" datetime NULL, "created" datetime NOT NULL, "campaign_id" varchar(40) NOT NULL REFERENCES "campaigns_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "seat_id" bigint NULL REFERENCES "campaigns_seat" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "campaigns_invite" VALUES('gx1fv0mx76jynodldtm8n7ej','player',NULL,'2026-12-26 09:02:59.476739','aj83x4zvjj',NULL);
INSERT INTO "campaigns_invite" VALUES('4lirkhkumbxxoiiulfw99xie','spectator',NULL,'2026-12-26 09:02:59.495184','aj83x4zvjj',NULL);
INSERT INTO "campaigns_invite" VALUES('v8jj3o3cx03w9u8whln4yok1','player',NULL,'2026-12-26 09:03:01.146160','wfrk2x4clo',NULL);
INSERT INTO "campaigns_invite" VALUES('jpkri6yjlmjad28f034en8sz','spectator',NULL,'2026-12-26 09:03:01.159121','wfrk2x4clo',NULL);
CREATE TABLE "campaigns_receipt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(64) NOT NULL, "fingerprint" varchar(64) NOT NULL, "result" text NULL CHECK ((JSON_VALID("result") OR "result" IS NULL)), "at" datetime NOT NULL, "user_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "receipt_key" UNIQUE ("user_id", "key"));
INSERT INTO "campaigns_receipt" VALUES(1,'7748583c0ae7068c67e31da0fa457e20309c05e055219f2ebeb17dafd7051305','e85777bf1750c8b85a9b037c8d024ff7a7055833f29ab3051180c9ed213bf2fe','{"seqs": [88], "result": null}','2999-01-01 00:00:00',2);
INSERT INTO "campaigns_receipt" VALUES(2,'2ce828ec750a8ff58f35e0d9d0b94165f31f324d8744b9fb0dedc39b49136a41','5481f6f193e53f3370a8c2d9d2ec5a8d0d259be478ec62b30c6cea0b751c96f8','{"seqs": [63], "result": null}','2999-01-01 00:00:00',2);
CREATE TABLE "campaigns_roster" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(40) NOT NULL, "campaign_id" varchar(40) NOT NULL REFERENCES "campaigns_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "sheet_id" bigint NOT NULL UNIQUE REFERENCES "sheets_sheet" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "sheet_key" UNIQUE ("campaign_id", "key"));
INSERT INTO "campaigns_roster" VALUES(1,'j52s4y675u','aj83x4zvjj',1);
INSERT INTO "campaigns_roster" VALUES(2,'kl75otgjih','aj83x4zvjj',2);
INSERT INTO "campaigns_roster" VALUES(3,'6a1ru593i6','aj83x4zvjj',3);
INSERT INTO "campaigns_roster" VALUES(4,'ua9645cwsz','aj83x4zvjj',4);
INSERT INTO "campaigns_roster" VALUES(5,'7b4wiswdil','aj83x4zvjj',5);
INSERT INTO "campaigns_roster" VALUES(6,'grzv9yrz1f','aj83x4zvjj',6);
INSERT INTO "campaigns_roster" VALUES(7,'sdyc39q2he','aj83x4zvjj',7);
INSERT INTO "campaigns_roster" VALUES(8,'lnqwovbuym','aj83x4zvjj',8);
INSERT INTO "campaigns_roster" VALUES(9,'4opcove4kf','wfrk2x4clo',9);
INSERT INTO "campaigns_roster" VALUES(10,'wsimiqb7ae','wfrk2x4clo',10);
INSERT INTO "campaigns_roster" VALUES(11,'ccr2d4dyem','wfrk2x4clo',11);
INSERT INTO "campaigns_roster" VALUES(12,'h25f6mfvki','wfrk2x4clo',12);
INSERT INTO "campaigns_roster" VALUES(13,'2m7sqrxi9l','wfrk2x4clo',13);
INSERT INTO "campaigns_roster" VALUES(14,'18ig9c8at0','wfrk2x4clo',14);
INSERT INTO "campaigns_roster" VALUES(15,'ouzbf9jrg9','wfrk2x4clo',15);
INSERT INTO "campaigns_roster" VALUES(16,'5xhtljq3z5','wfrk2x4clo',16);
CREATE TABLE "campaigns_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(40) NOT NULL, "name" varchar(60) NOT NULL, "role" varchar(16) NOT NULL, "left" bool NOT NULL, "posted" bigint NOT NULL, "posted_before" bigint NOT NULL, "markup" varchar(16) NOT NULL, "campaign_id" varchar(40) NOT NULL REFERENCES "campaigns_campaign" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "seat_key" UNIQUE ("campaign_id", "key"), CONSTRAINT "one_seat_each" UNIQUE ("campaign_id", "user_id"));
INSERT INTO "campaigns_seat" VALUES(1,'ynj23ogtqx','Мастер','gm',0,10,0,'','aj83x4zvjj',1);
INSERT INTO "campaigns_seat" VALUES(2,'6kp2z0gaqt','Игрок','player',0,0,0,'','aj83x4zvjj',2);
INSERT INTO "campaigns_seat" VALUES(3,'c7olnssiwn','Зритель','spectator',0,0,0,'','aj83x4zvjj',3);
INSERT INTO "campaigns_seat" VALUES(4,'q4bsvt5ft3','Гостья','player',0,0,0,'','aj83x4zvjj',5);
INSERT INTO "campaigns_seat" VALUES(5,'ubleca5q4c','Странник','spectator',1,0,0,'','aj83x4zvjj',4);
INSERT INTO "campaigns_seat" VALUES(6,'9amjxnfgsu','Новичок','player',1,0,0,'','aj83x4zvjj',7);
INSERT INTO "campaigns_seat" VALUES(7,'ua9yhsw226','Мастер','gm',0,10,0,'','wfrk2x4clo',1);
INSERT INTO "campaigns_seat" VALUES(8,'jjzo75j8kl','Игрок','player',0,0,0,'','wfrk2x4clo',2);
INSERT INTO "campaigns_seat" VALUES(9,'2ox4ifya23','Зритель','spectator',0,0,0,'','wfrk2x4clo',3);
INSERT INTO "campaigns_seat" VALUES(10,'3dx5iun0p1','Гостья','player',0,0,0,'','wfrk2x4clo',5);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'accounts','user');
INSERT INTO "django_content_type" VALUES(2,'accounts','token');
INSERT INTO "django_content_type" VALUES(3,'sheets','portrait');
INSERT INTO "django_content_type" VALUES(4,'sheets','sheet');
INSERT INTO "django_content_type" VALUES(5,'library','version');
INSERT INTO "django_content_type" VALUES(6,'library','rulebook');
INSERT INTO "django_content_type" VALUES(7,'campaigns','campaign');
INSERT INTO "django_content_type" VALUES(8,'campaigns','seat');
INSERT INTO "django_content_type" VALUES(9,'campaigns','invite');
INSERT INTO "django_content_type" VALUES(10,'campaigns','decision');
INSERT INTO "django_content_type" VALUES(11,'campaigns','event');
INSERT INTO "django_content_type" VALUES(12,'campaigns','receipt');
INSERT INTO "django_content_type" VALUES(13,'campaigns','roster');
INSERT INTO "django_content_type" VALUES(14,'auth','permission');
INSERT INTO "django_content_type" VALUES(15,'auth','group');
INSERT INTO "django_content_type" VALUES(16,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(17,'sessions','session');
INSERT INTO "django_content_type" VALUES(18,'account','emailaddress');
INSERT INTO "django_content_type" VALUES(19,'account','emailconfirmation');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'accounts','0001_initial','2026-12-26 09:02:56.985341');
INSERT INTO "django_migrations" VALUES(2,'account','0001_initial','2026-12-26 09:02:56.992846');
INSERT INTO "django_migrations" VALUES(3,'account','0002_email_max_length','2026-12-26 09:02:57.004182');
INSERT INTO "django_migrations" VALUES(4,'account','0003_alter_emailaddress_create_unique_verified_email','2026-12-26 09:02:57.010098');
INSERT INTO "django_migrations" VALUES(5,'account','0004_alter_emailaddress_drop_unique_email','2026-12-26 09:02:57.017084');
INSERT INTO "django_migrations" VALUES(6,'account','0005_emailaddress_idx_upper_email','2026-12-26 09:02:57.026717');
INSERT INTO "django_migrations" VALUES(7,'account','0006_emailaddress_lower','2026-12-26 09:02:57.035442');
INSERT INTO "django_migrations" VALUES(8,'account','0007_emailaddress_idx_email','2026-12-26 09:02:57.043926');
INSERT INTO "django_migrations" VALUES(9,'account','0008_emailaddress_unique_primary_email_fixup','2026-12-26 09:02:57.050229');
INSERT INTO "django_migrations" VALUES(10,'account','0009_emailaddress_unique_primary_email','2026-12-26 09:02:57.054286');
INSERT INTO "django_migrations" VALUES(11,'contenttypes','0001_initial','2026-12-26 09:02:57.057056');
INSERT INTO "django_migrations" VALUES(12,'contenttypes','0002_remove_content_type_name','2026-12-26 09:02:57.064795');
INSERT INTO "django_migrations" VALUES(13,'auth','0001_initial','2026-12-26 09:02:57.079350');
INSERT INTO "django_migrations" VALUES(14,'auth','0002_alter_permission_name_max_length','2026-12-26 09:02:57.087256');
INSERT INTO "django_migrations" VALUES(15,'auth','0003_alter_user_email_max_length','2026-12-26 09:02:57.093607');
INSERT INTO "django_migrations" VALUES(16,'auth','0004_alter_user_username_opts','2026-12-26 09:02:57.104679');
INSERT INTO "django_migrations" VALUES(17,'auth','0005_alter_user_last_login_null','2026-12-26 09:02:57.110767');
INSERT INTO "django_migrations" VALUES(18,'auth','0006_require_contenttypes_0002','2026-12-26 09:02:57.119509');
INSERT INTO "django_migrations" VALUES(19,'auth','0007_alter_validators_add_error_messages','2026-12-26 09:02:57.127462');
INSERT INTO "django_migrations" VALUES(20,'auth','0008_alter_user_username_max_length','2026-12-26 09:02:57.138284');
INSERT INTO "django_migrations" VALUES(21,'auth','0009_alter_user_last_name_max_length','2026-12-26 09:02:57.147209');
INSERT INTO "django_migrations" VALUES(22,'auth','0010_alter_group_name_max_length','2026-12-26 09:02:57.271044');
INSERT INTO "django_migrations" VALUES(23,'auth','0011_update_proxy_permissions','2026-12-26 09:02:57.280495');
INSERT INTO "django_migrations" VALUES(24,'auth','0012_alter_user_first_name_max_length','2026-12-26 09:02:57.285293');
INSERT INTO "django_migrations" VALUES(25,'sheets','0001_initial','2026-12-26 09:02:57.288620');
INSERT INTO "django_migrations" VALUES(26,'campaigns','0001_initial','2026-12-26 09:02:57.371933');
INSERT INTO "django_migrations" VALUES(27,'library','0001_initial','2026-12-26 09:02:57.388972');
INSERT INTO "django_migrations" VALUES(28,'sessions','0001_initial','2026-12-26 09:02:57.391923');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('vss1e7k132uv4kjolh3m8074x8jh5gjx','.eJxVjcsOgyAURP-FddOA8nTX_gi5wCUSKTYC3TT992rixu3MOTNfAt6vvTT7wS3FhMHiC1ImU-k534iF3mbbK242BTIRRi6ZA79gOYpzpt7zui79Xe-PHcLSkoeW1vI8wYs9Q50PlRunHHOBGal5VIwLo3SknAotAneajgKYHlBLr6Kigxz3N2UUOpDcBfL7A4DwQko:1xhNg1:kAvhRbaSgeatpYx8NYScCE0Wr8LqhnMP8RfnWPVaDMk','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('r4enat9a38ie1v13a5ml1orwvgreqj8o','.eJxVjMsOwiAQRf-FtTG8bKE7_REyHYaUFMEUcGP8d2vSTbf3nHM_DBBLz829aYshknf0hJjYlHtKF-agt8X1SpuLnk1MstM2A66U_-C4qddUytpf9XrfJcotIrRY8uMQT_UCddlTpQcfNNlRB8ODF1ZwaTV6nG_KwCyN1xxReSkCcbKkRs0HAaBw5EZqzb4_oMtCjg:1xhNg2:ITJaot9U9fRoycMmLxJOyy5wZ-mR-H6KOxcyRjB4AWE','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('cng3cdq1hkv2bsguc3idrcdt9lrofvds','.eJxVjEEOwiAQRe_C2jQUaSnd6UXIMDOkpEhNATfGu1sTN93-995_C0DcWq7uxXsMkcnxA2ISc24pXYSDVhfXCu8ukpjFVZw2D7hy_oH_TenStq3tWbrbIXGuEaHGLd__4qleoCxHaq0fJ1B-AoOBeBxQkulRakPaWsUBgQIr7fshGAialCWyk2ZjpERG8fkCyAhD_w:1xhNg3:NifkzakxrdwEMRkQ0EdMnk8pOOkjWZM3cyIB4LmPPOc','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('4oaccu8etbwja46e9sugsmyylz8dsf84','.eJxVjMsOgyAQRf-FdWNQKQ939UfIMIyRSKER6Kbpv9cmbtzec879MEDMLVX7pj0sgbylJ4TIptRivDELra62Fdpt8Gxigl02B7hR-oPzpnQx5629Svc4JEo1INSQ03yKl3qFsh6p5HfiknNCDQqVM-jk6MBzZbTXvFecRtOD6p1RA6EgjwMKrUYh3eJRsO8PnhBC-A:1xhNg3:fzbw_6d1xHodnBvyB2Nub_RgR_GwUOKFE5Eg4tZCsI4','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('zv6pzp8i1f1s6qbienteo45kyqfaggkk','.eJxVjcEOgyAQRP-Fc2N0RVBv7Y-QXVwisQEjkLRp-u_FpId2jjNvZl7CYMmrKYkP4xcxi0Fcfj1Cu3E4A7Q2lpBTc49xK3tqrhXikL3F7GO4fcG_9opprdWJkDV2KImohxFGpeRIrIAtaFaOtJyQW5YgHZCcFtQgO8UAg3Oup3M0cUr1xvBj98dTzL0cVFv1_gDuc0CU:1xhNg3:7Q49RMMlFyZmvoDE_DANjPHeDhUfjuTpMn7ZADNgEcM','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('986ugm3szu60jtes9uea9fvsyid5plpv','.eJxVjcEOwiAQRP-FszHUAoXe9EfI7nZJSQ00hSYa479LEw86x5k3My_hYa-z3wtvPk5iFEacfj0EWjgdARDlPdVyvue87Gs5XxvEqUaCGnO6fcG_9gxlbtVO6d5qdkqD6xANWOzQAlnZ5hkdEDppFE6BgqQLg8IAPPRMRjMO4RgtXEq78fxY4_YUY6-0kU3vDxvRQdo:1xhNg3:_8NhWF2PNqZAegoXO0kHZP1_FjQkXJBi_qPITAcUNV4','2999-01-01 00:00:00');
INSERT INTO "django_session" VALUES('547ziefzgti4kkvkea5b5ktnu34hla7h','.eJxVjUEKwyAURO_iugQ1Jn6yay8i-v0SSdEQFVpK714DXbSznHkz82LGtrqaVugw0bOFaXb59ZzFjdIZWMTcUi3DPeet7WW4dohSjWhrzOn2Bf_aqy1rr7pgQWppQXjvgFuphCQIAHycHCDiDEAiTFqQCzwE6bVSUiAK5HIGcY4WKqXfGHrs8XiyZVTTzLveH90eQCw:1xhNg3:Behj0Zo4Uz3HetT6blFLEg5IYofB6gz-1doJItG0dvw','2999-01-01 00:00:00');
CREATE TABLE "library_rulebook" ("id" varchar(16) NOT NULL PRIMARY KEY, "name" varchar(200) NOT NULL, "owner_id" bigint NOT NULL REFERENCES "accounts_user" ("id") DEFERRABLE INITIALLY DEFERRED, "version_id" varchar(64) NOT NULL REFERENCES "library_version" ("digest") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "library_rulebook" VALUES('4d94b1343cb9bd6a','The Open Road',1,'329d1eb68fa6bad21db619e64c77c47854d11555219dfd1972af9cf416146355');
CREATE TABLE "library_version" ("digest" varchar(64) NOT NULL PRIMARY KEY, "source" text NOT NULL);
INSERT INTO "library_version" VALUES('bd1281c72574be5d1286df68b2a528518a2372f4596e3322776703d8e3709903','# «На берегу горящих вод» (Burning Waters), retold for Muster.
# `starter = true` marks what the game''s text does not give. [rulings] at the end lists the defaults chosen where it is unclear.

format = 1
name = { ru = "На берегу горящих вод", en = "Burning Waters" }
text.ru = "Игра о солдатах на современной войне: огневой контакт, страх, потери и товарищи, на которых всё держится."
text.en = "A game about soldiers in a modern war: firefights, fear, losses, and the comrades who hold it all together."
credit.ru = "«На берегу горящих вод» — форумный хак с dm.am на основе The Regiment Джона Харпера и Пола Риддла. Механика и названия взяты из игры; пересказ правил, трактовки и стартовое наполнение написаны для Muster."
credit.en = "Burning Waters («На берегу горящих вод») is a forum hack, played on dm.am, of The Regiment by John Harper and Paul Riddle. Mechanics and names come from the game; the wording, rulings and starter content were written for Muster."
accent = "olive"
stat_move = "stat_roll"

# ---------------------------------------------------------------- The sheet

[stats.battle]
name = { ru = "Бой", en = "Battle" }
short = { ru = "Бой", en = "Bat" }
text = { ru = "Умение стрелять, драться и выдерживать нагрузку.", en = "Shooting, fighting and physical fitness." }

[stats.guts]
name = { ru = "Стержень", en = "Guts" }
short = { ru = "Стер", en = "Guts" }
text = { ru = "Крепость нервов и воли.", en = "Strength of nerve and will." }

[stats.leadership]
name = { ru = "Лидерство", en = "Leadership" }
short = { ru = "Лид", en = "Lead" }
text = { ru = "Насколько к тебе прислушиваются.", en = "How much people listen to you." }

[stats.luck]
name = { ru = "Удача", en = "Luck" }
short = { ru = "Удч", en = "Luck" }
text = { ru = "Как часто случай играет за тебя.", en = "How often chance takes your side." }

[stats.tactics]
name = { ru = "Тактика", en = "Tactics" }
short = { ru = "Такт", en = "Tac" }
text = { ru = "Острый глаз, сообразительность и знание своей специальности.", en = "A sharp eye, quick wits and knowing your trade." }

[counters.xp]
name = { ru = "Опыт", en = "XP" }
text.ru = "Приходит за броски на 6−, Помощь, Связь +4, ходы буклета и Письмо домой. Каждые пять кругов превращаются в развитие."
text.en = "Comes from rolls of 6−, Help, a bond of +4, playbook moves and the Letter Home. Every five turn into an advance."
max = 5
pips = 5
rollover = { at = 5, into = "advances" }

[counters.advances]
name = { ru = "Развития", en = "Advances" }
text = { ru = "Заработанные, но ещё не выбранные развития.", en = "Advances earned and not yet chosen." }
max = 99

[counters.gear]
name = { ru = "Снаряжение", en = "Gear" }
short = { ru = "Снар.", en = "Gear" }
text = { ru = "Патроны и расходники. Больше шести не унести.", en = "Ammunition and consumables. Six is all you can carry." }
start = 6
max = 6
pips = 6

[counters.smokes]
name = { ru = "Курево", en = "Smokes" }
text = { ru = "Солдатская валюта: одна единица стоит примерно пачку сигарет. Предела нет.", en = "A soldier''s currency: one is worth about a pack of cigarettes. There is no limit." }

[counters.tough]
name = { ru = "Стойкость", en = "Toughness" }
short = { ru = "Стойк.", en = "Tough" }
text = { ru = "Каждое очко отменяет одно ранение в каждой атаке и не тратится.", en = "Each point cancels one wound in every attack, and is never used up." }
max = 20

[counters.grit]
name = { ru = "Выдержка", en = "Grit" }
short = { ru = "Выд.", en = "Grit" }
text = { ru = "Каждое очко отменяет один стресс в каждой атаке и не тратится.", en = "Each point cancels one stress in every attack, and is never used up." }
max = 20

[bonds]
name = { ru = "Связь", en = "Bond" }
text.ru = "Насколько хорошо ты знаешь товарища, от 0 до +4; его Связь с тобой считается отдельно. Прибавляется к Помощи. Дойдя до +4, возвращается к +1 и приносит тебе опыт."
text.en = "How well you know a comrade, from 0 to +4; their bond with you is a separate number. It adds to Help. On reaching +4 it returns to +1 and you mark XP."
max = 4
rolls_over_to = 1

[harm]
text.ru = "Стресс ставит черту в любой пустой бокс, и твой следующий ход должен отвечать этому боксу. Если пустых нет, один бокс получает крест: такой стресс держится, пока тебе не помогут.\n\nРанение ставит черту на части тела; вторая черта там же делает его критическим. Критическое ранение ставит крест в пустой бокс, выводит из строя и требует одноимённого хода. Когда пустых боксов не осталось, оно убивает."
text.en = "Stress slashes any empty box, and your next move must fit that box. With none empty, one box is crossed: that stress stays until someone helps you.\n\nA wound slashes a body part; a second slash there makes it critical. A critical crosses an empty box, puts you out of action and calls for the Critical Wound move. With no empty box left, it kills."
wound_defence = { counter = "tough", attacks_only = true }
stress_defence = { counter = "grit", attacks_only = true }
critical_counts = 1
on_critical = [{ do = "condition", condition = "out_of_action" }, { do = "move", move = "critical_wound" }]
stabilising = { condition = "stabilised", suspends = ["dying", "last_gasp", "bleeding"], holds = true }

[harm.wounds]
head = { name = { ru = "Голова", en = "Head" }, starter = true }
body = { name = { ru = "Корпус", en = "Body" }, starter = true }
left_arm = { name = { ru = "Левая рука", en = "Left arm" }, short = { ru = "Л. рука", en = "L arm" }, starter = true }
right_arm = { name = { ru = "Правая рука", en = "Right arm" }, short = { ru = "П. рука", en = "R arm" }, starter = true }
left_leg = { name = { ru = "Левая нога", en = "Left leg" }, short = { ru = "Л. нога", en = "L leg" }, starter = true }
right_leg = { name = { ru = "Правая нога", en = "Right leg" }, short = { ru = "П. нога", en = "R leg" }, starter = true }

[harm.stress.flight]
name = { ru = "Бегство", en = "Flight" }
text = { ru = "Держись от врага подальше: отходи, прячься или займись товарищами.", en = "Keep away from the enemy: fall back, hide or tend to your comrades." }
boxes = 2

[harm.stress.fight]
name = { ru = "Схватка", en = "Fight" }
text = { ru = "Рвись вперёд: стреляй, догоняй, отбивай позиции.", en = "Press forward: shoot, chase, take ground." }
boxes = 2

[harm.stress.shock]
name = { ru = "Шок", en = "Shock" }
text = { ru = "Замри, сожмись от страха или сорвись.", en = "Freeze, cower or break down." }
boxes = 2

# Set `on = true` to let a dying character choose between a last move and a maiming.
[harm.cinematic_death]
on = false
stats = ["battle", "guts", "tactics"]
survive = [
    { do = "condition", condition = "dying", on = false },
    { do = "condition", condition = "last_gasp", on = false },
    { do = "condition", condition = "bleeding", on = false },
    { do = "condition", condition = "out_of_action" },
    { do = "condition", condition = "stabilised" },
    { do = "condition", condition = "maimed" },
]

[conditions.out_of_action]
name = { ru = "Выведен из строя", en = "Out of action" }
text = { ru = "Критическое ранение. На что ты ещё способен, решает бросок хода «Критическое ранение».", en = "Critically wounded. The Critical Wound roll says what you can still do." }
tone = "bad"
ends = "critical"
takes_out = true

[conditions.dying]
name = { ru = "При смерти", en = "Dying" }
text = { ru = "Без немедленной помощи ты умрёшь. Смерть подтверждает мастер.", en = "Without help right now you will die. The GM confirms the death." }
tone = "bad"
ends = "critical"
forbids = [
    "assault", "attack", "battle_action", "group_attack", "help", "scrounge",
    "fire_mission", "demolition", "field_surgery", "on_your_feet", "hide",
]

[conditions.last_gasp]
name = { ru = "Из последних сил", en = "Last gasp" }
text = { ru = "Тебя хватит на одно действие, после него ты при смерти.", en = "You have one action left in you; after it you are dying." }
tone = "bad"
ends = "critical"
after_action = "collapse"

[conditions.bleeding]
name = { ru = "Истекает кровью", en = "Bleeding" }
text = { ru = "Каждое действие стоит тебе 1 ранения или 1 стресса.", en = "Each action costs you 1 wound or 1 stress." }
ends = "critical"
after_action = "blood_loss"

[conditions.stabilised]
name = { ru = "Стабилизирован", en = "Stabilised" }
text = { ru = "Тебе не становится хуже, пока тот, кто тебя держит, не занялся чем-то другим. Воевать в это время нельзя.", en = "You get no worse, for as long as whoever holds you does nothing else. You cannot fight meanwhile." }
tone = "plain"
ends = "critical"
forbids = [
    "assault", "attack", "battle_action", "group_attack", "help", "scrounge",
    "fire_mission", "demolition", "field_surgery", "on_your_feet", "hide",
]

[conditions.maimed]
name = { ru = "Увечье", en = "Maimed" }
text = { ru = "Ты выжил ценой 1 из характеристики. Это навсегда.", en = "You survived at the cost of 1 from a stat. It is for good." }
tone = "plain"

[advancement]
text.ru = "Пять кругов опыта дают одно развитие. Выбрать его можно сразу или позже."
text.en = "Five XP give one advance. Choose it at once or later."
xp = "xp"
cost = { advances = 1 }

[advancement.options.stat]
name = { ru = "+1 к характеристике (не выше +3)", en = "+1 to a stat (+3 at most)" }
starter = true
times = 2
effects = [{ do = "stat" }]

[advancement.options.perk]
name = { ru = "Ход своего буклета", en = "A move from your playbook" }
starter = true
times = 2
effects = [{ do = "perk", source = "own" }]

[advancement.options.any_perk]
name = { ru = "Ход любого буклета", en = "A move from any playbook" }
starter = true
effects = [{ do = "perk", source = "any" }]

[advancement.options.grit]
name = { ru = "+1 к Выдержке", en = "+1 Grit" }
text = { ru = "Начиная с четвёртого развития.", en = "From the fourth advance." }
starter = true
level = 4
effects = [{ do = "counter", counter = "grit" }]

[advancement.options.tough]
name = { ru = "+1 к Стойкости", en = "+1 Toughness" }
text = { ru = "Начиная с четвёртого развития.", en = "From the fourth advance." }
starter = true
level = 4
effects = [{ do = "counter", counter = "tough" }]

[advancement.options.second_character]
name = { ru = "Второй персонаж", en = "A second character" }
text = { ru = "Начиная с четвёртого развития.", en = "From the fourth advance." }
starter = true
level = 4
effects = [{ do = "note", text = { ru = "Игрок может создать второго персонажа.", en = "The player may create a second character." } }]

[advancement.options.go_home]
name = { ru = "Вернуться домой", en = "Go home" }
text = { ru = "Начиная с седьмого развития. Для тебя война окончена.", en = "From the seventh advance. Your war is over." }
starter = true
level = 7
effects = [{ do = "retire" }]

[creation]
text.ru = "Выбери буклет, один его ход и оружие. Добавь +1 к характеристике, которую буклет оставил на нуле, и раздай товарищам Связи +2, +1 и +1. Снаряжения у новичка 6."
text.en = "Choose a playbook, one of its moves and a weapon. Add +1 to a stat that the playbook leaves at 0, and assign bonds of +2, +1 and +1 to comrades. A newcomer has 6 Gear."
playbook_name = { ru = "Буклет", en = "Playbook" }
perks_name = { ru = "Ходы буклета", en = "Playbook moves" }
move = "enlist"
replacement = [{ do = "counter", counter = "advances" }]

[operations]
text.ru = "Операция состоит из боевых задач. Когда мастер её завершает, каждый персонаж пишет Письмо домой."
text.en = "An operation is made of missions. When the GM closes it, every character writes a Letter Home."
closing_move = "letter_home"

# ---------------------------------------------------------------- Fire

[fire]
name = { ru = "ПЛОГН", en = "VOF" }
text.ru = "Плотность огня (ПЛОГН) — строка таблицы, по которой читают каждый куб урона. Начни с точного огня и сдвигай строку модификаторами. Каждый шаг за край таблицы добавляет или отнимает куб, но один куб остаётся всегда."
text.en = "Volume of fire (VOF) is the row of the table on which each damage die is read. Start at Direct and shift the row with modifiers. Each step past an end of the table adds or removes a die, but one die always remains."
start = "direct"
overflow = "per_step"
move = "attack"
npc_move = "attack"
reaction = "hit_the_deck"
cover = [
    { name = { ru = "Частичное укрытие", en = "Partial cover" }, short = { ru = "Частичное", en = "Partial" }, dice = -1 },
    { name = { ru = "Надёжное укрытие", en = "Solid cover" }, short = { ru = "Надёжное", en = "Solid" }, dice = -2 },
    { name = { ru = "Полное укрытие", en = "Full cover" }, short = { ru = "Полное", en = "Full" }, dice = -3 },
]
suppression = [
    { name = { ru = "Подавлен", en = "Suppressed" }, text = { ru = "−1 ПЛОГН твоему огню. Подавят ещё раз — будешь прижат.", en = "−1 VOF to your fire. Suppressed again, you are pinned." } },
    { name = { ru = "Прижат", en = "Pinned" }, text = { ru = "−2 ПЛОГН, и с места не сойти. Каждое новое подавление — ещё −1. Выход: «Держать себя в руках» или чужая Помощь.", en = "−2 VOF, and you cannot leave your position. Each further suppression is another −1. Ways out: Keep It Together, or a comrade''s Help." } },
]

[fire.letters]
none = "—"
stress = { ru = "С", en = "S" }
wound = { ru = "Р", en = "W" }
critical = { ru = "К", en = "X" }

# What the faces 1 to 6 do on each row.
[fire.rows.incidental]
name = { ru = "Случайный", en = "Incidental" }
starter = true
results = ["none", "none", "stress", "stress", "stress", "wound"]

[fire.rows.scattered]
name = { ru = "Навскидку", en = "Scattered" }
starter = true
results = ["none", "stress", "stress", "stress", "wound", "wound"]

[fire.rows.direct]
name = { ru = "Точный", en = "Direct" }
starter = true
results = ["stress", "stress", "stress", "wound", "wound", "wound"]

[fire.rows.focused]
name = { ru = "Прицельный", en = "Focused" }
starter = true
results = ["stress", "stress", "wound", "wound", "wound", "critical"]

[fire.rows.concentrated]
name = { ru = "Концентрированный", en = "Concentrated" }
starter = true
results = ["stress", "wound", "wound", "wound", "critical", "critical"]

[fire.factors.concealed]
name = { ru = "Маскировка", en = "Concealment" }
text = { ru = "Цель плохо видно.", en = "The target is hard to see." }
rows = -1
on = "target"

[fire.factors.moving]
name = { ru = "Перемещение", en = "Movement" }
text = { ru = "Стрелок или цель в движении. Считается один раз.", en = "The shooter or the target is on the move. It counts once." }
rows = -1
on = "either"

[fire.factors.ambush]
name = { ru = "Засада", en = "Ambush" }
text = { ru = "Цель не ждала огня.", en = "The target did not expect the fire." }
rows = 1
on = "attacker"

[fire.factors.crossfire]
name = { ru = "Перекрёстный огонь", en = "Crossfire" }
text = { ru = "По цели бьют с нескольких сторон.", en = "The target is fired on from several sides." }
rows = 1
on = "target"

[fire.sizes]
soldier = { name = { ru = "Солдат", en = "Soldier" } }
fire_team = { name = { ru = "Огневая группа", en = "Fire team" } }
squad = { name = { ru = "Отделение", en = "Squad" } }
platoon = { name = { ru = "Взвод", en = "Platoon" } }
company = { name = { ru = "Рота", en = "Company" } }
battalion = { name = { ru = "Батальон", en = "Battalion" } }

[tags.automatic]
name = { ru = "Автоматическое", en = "Automatic" }
text = { ru = "+1 ПЛОГН.", en = "+1 VOF." }
rows = 1

[tags.spray]
name = { ru = "Разброс", en = "Spray" }
text = { ru = "+1 куб урона.", en = "+1 damage die." }
dice = 1

[tags.ap]
name = { ru = "ББ", en = "AP" }
text = { ru = "Бронебойное: без этой метки броню не пробить.", en = "Armour-piercing: nothing else harms armour." }
pierces = true

[weapons]
pistol = { name = { ru = "Пистолет", en = "Pistol" }, damage = 2, starter = true }
rifle = { name = { ru = "Винтовка", en = "Battle rifle" }, damage = 3, starter = true }
carbine = { name = { ru = "Автомат", en = "Automatic carbine" }, damage = 3, tags = ["spray"], starter = true }
shotgun = { name = { ru = "Дробовик", en = "Shotgun" }, damage = 3, tags = ["spray"], starter = true }
machine_gun = { name = { ru = "Пулемёт", en = "Machine gun" }, damage = 3, tags = ["automatic"], starter = true }
sniper_rifle = { name = { ru = "Снайперская винтовка", en = "Sniper rifle" }, damage = 4, starter = true }
grenade = { name = { ru = "Граната", en = "Grenade" }, kind = "other", damage = 4, tags = ["spray"], starter = true }
rpg = { name = { ru = "РПГ", en = "RPG" }, kind = "other", damage = 4, tags = ["ap"], starter = true }
heavy_machine_gun = { name = { ru = "Крупнокалиберный пулемёт", en = "Heavy machine gun" }, damage = 4, tags = ["automatic", "ap"], starter = true }
mortar = { name = { ru = "Миномёт", en = "Mortar" }, kind = "other", damage = 5, tags = ["spray"], starter = true }
apc_gun = { name = { ru = "Пушка БТР", en = "APC gun" }, damage = 4, tags = ["ap"], starter = true }
tank_gun = { name = { ru = "Танковое орудие", en = "Tank gun" }, kind = "other", damage = 6, tags = ["ap"], starter = true }

# ---------------------------------------------------------------- Units and vehicles

[units]
text.ru = "Соединение, от одного бойца до батальона, получает урон как целое. Стресс — половина бокса (страх, неразбериха), ранение — целый бокс (потери). Боксов два, у элиты четыре. Крит или последний закрытый бокс выводит соединение из боя."
text.en = "A unit, from one soldier to a battalion, takes harm as a whole. Stress is half a box (fear, confusion) and a wound a whole one (casualties). It has two boxes, or four if elite. A critical, or the last box crossed, takes it out of the fight."
rating = { ru = "БС", en = "Unit rating" }
supply = { ru = "Поставки", en = "Supply" }
boxes = 2
elite_boxes = 2
out = "full"

[vehicles]
text.ru = "Ранение даёт машине тяжкое последствие, стресс — лёгкое. Три тяжких её уничтожают, три лёгких останавливают. Любую броню, даже нулевую, берёт только ББ. Каждое очко брони отменяет один результат, начиная с ранений. Что прошло, достаётся и экипажу."
text.en = "A wound gives a vehicle a heavy consequence, and stress a light one. Three heavy destroy it; three light disable it. Any armour, even 0, yields only to AP. Each point of armour cancels one result, wounds first. Whatever gets through hits the crew too."
durability = 2
armour_value = true
crew_hit = true

[vehicles.heavy]
name = { ru = "Тяжкие последствия", en = "Heavy consequences" }
outcome = { ru = "Уничтожена", en = "Destroyed" }
faults.control = { ru = "Потеря управления", en = "Loss of control" }
faults.fire = { ru = "Пожар", en = "Fire" }
faults.system_out = { ru = "Отказ системы или орудия", en = "System or gun knocked out" }
faults.vision = { ru = "Скован обзор", en = "Vision blocked" }

[vehicles.light]
name = { ru = "Лёгкие последствия", en = "Light consequences" }
outcome = { ru = "Выведена из строя", en = "Disabled" }
faults.running_gear = { ru = "Повреждение ходовой", en = "Running gear damaged" }
faults.smoke = { ru = "Задымление", en = "Smoke" }
faults.system_damaged = { ru = "Сбой системы или орудия", en = "System or gun damaged" }
faults.leak = { ru = "Протечки", en = "Leaks" }

[presets]
rifleman = { name = { ru = "Стрелок", en = "Rifleman" }, size = "soldier", grade = "regular", weapons = ["rifle"], starter = true }
machine_gunner = { name = { ru = "Пулемётчик", en = "Machine-gunner" }, size = "soldier", grade = "regular", weapons = ["machine_gun"], starter = true }
sniper = { name = { ru = "Снайпер", en = "Sniper" }, size = "soldier", grade = "elite", rating = 1, weapons = ["sniper_rifle"], starter = true }
fire_team = { name = { ru = "Огневая группа", en = "Fire team" }, size = "fire_team", grade = "regular", weapons = ["rifle", "rpg"], starter = true }
machine_gun_team = { name = { ru = "Пулемётный расчёт", en = "Machine-gun team" }, size = "fire_team", grade = "regular", weapons = ["machine_gun"], starter = true }
mortar_team = { name = { ru = "Миномётный расчёт", en = "Mortar team" }, size = "fire_team", grade = "regular", weapons = ["mortar"], starter = true }
special_forces = { name = { ru = "Группа спецназа", en = "Special forces team" }, size = "fire_team", grade = "elite", rating = 2, weapons = ["carbine", "grenade"], starter = true }
squad = { name = { ru = "Стрелковое отделение", en = "Rifle squad" }, size = "squad", grade = "regular", weapons = ["rifle", "machine_gun"], starter = true }
platoon = { name = { ru = "Взвод", en = "Platoon" }, size = "platoon", grade = "regular", rating = 1, weapons = ["rifle", "machine_gun", "rpg"], starter = true }
truck = { name = { ru = "Грузовик", en = "Truck" }, kind = "vehicle", grade = "regular", starter = true }
armoured_car = { name = { ru = "Бронеавтомобиль", en = "Armoured car" }, kind = "vehicle", grade = "regular", armour = 0, weapons = ["heavy_machine_gun"], starter = true }
apc = { name = { ru = "БТР", en = "APC" }, kind = "vehicle", grade = "regular", armour = 1, weapons = ["apc_gun"], starter = true }
tank = { name = { ru = "Танк", en = "Tank" }, kind = "vehicle", grade = "regular", armour = 3, weapons = ["tank_gun", "machine_gun"], starter = true }

# ---------------------------------------------------------------- The basic moves

[groups]
combat = { ru = "Боевые ходы", en = "Combat" }
support = { ru = "Ходы поддержки", en = "Support" }
peripheral = { ru = "Периферийные ходы", en = "Peripheral" }
units = { ru = "Манёвры соединений", en = "Units" }
respite = { ru = "Ходы передышки", en = "Respite" }
playbook = { ru = "Ходы буклета", en = "Playbook moves" }
sheet = { ru = "Персонаж", en = "Character" }
gm = { ru = "Решения мастера", en = "The GM''s calls" }

[moves.engagement]
name = { ru = "Вступление в бой", en = "Engagement" }
text = { ru = "Начинается новый бой. Ответь на пять вопросов и брось +БС своего соединения.", en = "A new fight begins. Answer five questions and roll +your unit''s rating." }
group = "combat"
actors = ["character", "unit"]
target = { kind = "unit", optional = true }
roll.add = "rating"
roll.circumstances.support = { name = { ru = "Поддержка", en = "Support" }, text = { ru = "Есть поддержка другого соединения?", en = "Is another unit supporting you?" }, yes = 1 }
roll.circumstances.intel = { name = { ru = "Разведданные", en = "Intel" }, text = { ru = "Есть свежие разведданные именно об этом бое?", en = "Do you hold fresh intel on this very fight?" }, yes = 1, intel = true }
roll.circumstances.prepared = { name = { ru = "Люди и средства", en = "People and means" }, text = { ru = "Люди и средства годятся для задачи?", en = "Do your people and means suit the task?" }, no = -1 }
roll.circumstances.conditions = { name = { ru = "Погода и местность", en = "Weather and terrain" }, text = { ru = "Погода или местность против вас?", en = "Is the weather or the terrain against you?" }, yes = -1 }
roll.circumstances.morale = { name = { ru = "Боевой дух", en = "Morale" }, text = { ru = "Бойцы бодры, верят в тебя или хотя бы не хотят подвести?", en = "Are your soldiers cheerful, inspired, or at least afraid to fail you?" }, no = -1 }
bands.crit = { text = { ru = "Все три возможности твои.", en = "All three options are yours." }, effects = [{ do = "pick", count = 3, take_all = true, pin = true }] }
bands.hit = { text = { ru = "Две возможности.", en = "Two options." }, effects = [{ do = "pick", count = 2, at_least = 1, pin = true }] }
bands.partial = { text = { ru = "Одна возможность.", en = "One option." }, effects = [{ do = "pick", count = 1, at_least = 1, pin = true }] }
bands.miss = { text = { ru = "Бой начинается на условиях врага. Слово мастеру.", en = "The fight opens on the enemy''s terms. The GM says how." } }
options.initiative = { name = { ru = "Инициатива за вами", en = "Seize the initiative" } }
options.deployed = { name = { ru = "Всё по плану", en = "Deployed as planned" }, text = { ru = "Соединение собранно, готово и стоит там, где нужно.", en = "The unit is together, ready and where it should be." } }
options.advantage = { name = { ru = "Тактическое преимущество", en = "Tactical advantage" }, text = { ru = "Высота, укрытие, маскировка, замеченная цель или что-то подобное.", en = "High ground, cover, concealment, a spotted target or the like." } }

[moves.assault]
name = { ru = "Наступление", en = "Assault" }
text = { ru = "Ты идёшь на врага за позицией или преимуществом. Заплати 1 снаряжение и брось +Бой.", en = "You push on the enemy for ground or advantage. Pay 1 Gear and roll +Battle." }
group = "combat"
target = { kind = "foe", optional = true }
cost = { gear = 1 }
roll.stats.battle = ""
bands.hit = { text = { ru = "Три возможности.", en = "Three options." }, effects = [{ do = "pick", count = 3 }] }
bands.partial = { text = { ru = "Две возможности.", en = "Two options." }, effects = [{ do = "pick", count = 2 }] }
bands.miss = { text = { ru = "Атака захлебнулась. Слово мастеру.", en = "The push stalls. The GM says what follows." } }
after = [{ do = "return_fire", factors = ["moving"] }]

[moves.assault.options.seize]
name = { ru = "Захватить спорное", en = "Seize what is contested" }
text = { ru = "Враг лишается рубежа или укрытия либо открывает фланг.", en = "The enemy loses their ground or cover, or opens a flank." }
effects = [{ do = "position", who = "target", expose = true }]

[moves.assault.options.suppress]
name = { ru = "Прикрыть огнём", en = "Lay covering fire" }
text = { ru = "Враг подавлен.", en = "The enemy is suppressed." }
effects = [{ do = "suppress" }]

[moves.assault.options.opening]
name = { ru = "Дать шанс союзникам", en = "Give allies an opening" }
text = { ru = "Каждому союзнику +1 на следующий бросок.", en = "Each ally takes +1 to their next roll." }
effects = [{ do = "forward", who = "allies" }]

[moves.assault.options.attack]
name = { ru = "Атаковать", en = "Attack" }
text = { ru = "Брось урон своего оружия.", en = "Roll your weapon''s damage." }
effects = [{ do = "attack", factors = ["moving"] }]

[moves.assault.options.save_skin]
name = { ru = "Сберечь шкуру", en = "Save your skin" }
text = { ru = "−1 ПЛОГН ответному огню.", en = "−1 VOF to the return fire." }
incoming_rows = -1

[moves.attack]
name = { ru = "Атака", en = "Attack" }
text.ru = "Ты просто стреляешь, или стреляют в тебя. Проверки нет: мастер задаёт модификаторы, кубы урона читаются по таблице ПЛОГН."
text.en = "You simply shoot, or are shot at. There is no check: the GM sets the modifiers, and the damage dice are read on the VOF table."
group = "combat"
actors = ["character", "unit", "vehicle"]
target = { kind = "foe", optional = true }
before = [{ do = "attack" }]

[moves.hit_the_deck]
name = { ru = "Вспышка!", en = "Hit the Deck" }
text.ru = "Под огнём ты падаешь на землю. Ты прижат, зато укрытие и маскировка работают уже против этой атаки."
text.en = "Under fire, you throw yourself flat. You are pinned, but cover and concealment already count against this attack."
group = "combat"
before = [{ do = "suppress", who = "actor", at_least = 2 }, { do = "position", ask = "gm", factor = "concealed" }]

[moves.battle_action]
name = { ru = "Действие в бою", en = "Battle Action" }
text = { ru = "Ты рискуешь в бою, а другого хода для этого нет. Опиши, что делаешь, и брось подходящую характеристику.", en = "You take a risk in battle that no other move covers. Say what you do and roll the stat that fits." }
group = "combat"
roll.stats.battle = { ru = "силой и натиском", en = "by force and fury" }
roll.stats.tactics = { ru = "умом и манёвром", en = "by wits and manoeuvre" }
roll.stats.luck = { ru = "на авось", en = "by sheer chance" }
bands.hit.text = { ru = "Получилось. Если обстановка того требует, ты получаешь урон.", en = "You do it, and take whatever harm the situation calls for." }
bands.partial.text = { ru = "Получилось, но ты увяз: заплати цену или довольствуйся меньшим.", en = "You do it, but are caught out: pay a price or settle for less." }
bands.partial.effects = [
    { do = "price", prompt = { ru = "Чем придётся заплатить: снаряжением, стрессом, ранением, уязвимостью, шансом для врага?", en = "What is the price: Gear, stress, a wound, exposure, an opening for the enemy?" }, instead = { ru = "Ослабленный эффект", en = "A weaker effect" } },
]
bands.miss.text = { ru = "Не вышло. Слово мастеру.", en = "It fails. The GM says what follows." }
after = [{ do = "return_fire" }]

[moves.keep_it_together]
name = { ru = "Держать себя в руках", en = "Keep It Together" }
text.ru = "Боль, ужас или отчаяние берут верх. Назови, чего боишься больше всего, и брось +Стержень. На 7+ ты к тому же больше не подавлен и не прижат."
text.en = "Pain, horror or despair is taking over. Name what you fear most and roll +Guts. On 7+ you are also no longer suppressed or pinned."
group = "combat"
declare = [{ do = "pick", at_least = 1, prompt = { ru = "Чего ты не хочешь допустить?", en = "What must not happen?" } }]
roll.stats.guts = ""
bands.hit = { text = { ru = "Ты справился, последствий нет.", en = "You hold firm, and none of it happens." }, effects = [{ do = "suppress", who = "actor", clear = true }] }
bands.partial.text = { ru = "Худшего ты избежал, но мастер выбирает другое последствие.", en = "You avoid the worst, but the GM picks another consequence." }
bands.partial.effects = [
    { do = "suppress", who = "actor", clear = true },
    { do = "pick", by = "gm", at_least = 1, exclude_picked = true, prompt = { ru = "Что случается вместо этого?", en = "What happens instead?" } },
]
bands.miss = { text = { ru = "Случается именно то, чего ты боялся.", en = "The very thing you feared happens." }, effects = [{ do = "recall", prompt = { ru = "Последствие", en = "Consequence" } }] }
options.freeze = { name = { ru = "Отстать, оцепенеть или подвести своих", en = "Be left behind, freeze or fail your comrades" } }
options.panic = { name = { ru = "Поддаться панике и бежать", en = "Panic and run" } }
options.confusion = { name = { ru = "Растеряться или прозевать удар", en = "Get confused or be caught off guard" } }
options.despair = { name = { ru = "Опустить руки или сдаться", en = "Despair or surrender" } }
options.rage = { name = { ru = "Сорваться в ярость и натворить бед", en = "Fly into a rage and do harm" } }

[moves.assess]
name = { ru = "Оценка", en = "Assess" }
text.ru = "Ты разбираешься в обстановке. Спроси мастера и брось +Тактику. Например: что тут творится на самом деле? что здесь главное? как проще получить своё?"
text.en = "You size things up. Ask the GM and roll +Tactics. For instance: what is really going on? what matters most here? what is the easiest way to get what I want?"
group = "support"
question = { ru = "Твой вопрос", en = "Your question" }
roll.stats.tactics = ""
bands.hit = { text = { ru = "Подробный ответ, и можно задать ещё несколько вопросов.", en = "A full answer, and a few follow-up questions too." }, effects = [{ do = "tell", prompt = { ru = "Подробный ответ", en = "A full answer" } }] }
bands.partial = { text = { ru = "Короткий честный ответ.", en = "A short, straight answer." }, effects = [{ do = "tell", prompt = { ru = "Короткий ответ", en = "A short answer" } }] }
bands.miss = { text = { ru = "Только часть правды.", en = "Only part of the truth." }, effects = [{ do = "tell", prompt = { ru = "Неполный ответ", en = "A partial answer" } }] }

[moves.help]
name = { ru = "Помощь", en = "Help" }
text.ru = "Ты выручаешь товарища. Брось +свою Связь с ним и при любом исходе отметь опыт. При Связи 0 за возможность на 7–9 платить нечем."
text.en = "You come to a comrade''s aid. Roll +your bond with them, and mark XP whatever the result. At bond 0 you have nothing to pay with on a 7–9."
group = "support"
target = { kind = "comrade" }
roll.add = "bond"
bands.hit = { text = { ru = "Одна возможность, а его Связь с тобой растёт на 1.", en = "One option, and their bond with you rises by 1." }, effects = [{ do = "pick" }, { do = "bond", of = "target" }] }
bands.partial = { text = { ru = "Можешь взять одну возможность ценой 1 своей Связи с ним.", en = "You may take one option for 1 of your bond with them." }, effects = [{ do = "pick", price = "bond" }] }
bands.miss = { text = { ru = "Можешь взять одну возможность ценой 1 стресса.", en = "You may take one option for 1 stress." }, effects = [{ do = "pick", price_stress = 1 }] }
after = [{ do = "counter", counter = "xp", by = 1 }]

[moves.help.options.assist]
name = { ru = "Содействие", en = "Assist" }
text = { ru = "+1 на его следующий бросок.", en = "+1 to their next roll." }
effects = [{ do = "forward", who = "target" }]

[moves.help.options.first_aid]
name = { ru = "Первая помощь", en = "First aid" }
text = { ru = "Сними 1 ранение либо стабилизируй критическое, пока занят только этим.", en = "Heal 1 wound, or stabilise a critical for as long as you do nothing else." }
effects = [{ do = "heal", who = "target", remedies = ["stabilise", "wound"] }]

[moves.help.options.calm]
name = { ru = "Успокоить", en = "Calm them" }
text = { ru = "Очисти один бокс с критическим стрессом.", en = "Empty one box of critical stress." }
effects = [{ do = "heal", who = "target", remedies = ["critical_stress"] }]

[moves.help.options.cover]
name = { ru = "Вытащить из-под огня", en = "Get them moving" }
text = { ru = "Он больше не подавлен и не прижат.", en = "They are no longer suppressed or pinned." }
effects = [{ do = "suppress", clear = true }]

[moves.critical_wound]
name = { ru = "Критическое ранение", en = "Critical Wound" }
text = { ru = "Критический урон валит тебя с ног. Брось +число отмеченных ранений: чем выше, тем хуже.", en = "Critical harm takes you down. Roll +your marked wounds: the higher, the worse." }
group = "peripheral"
action = false
roll = { add = "wounds", inverted = true, miss_xp = true, takes_bonuses = false, can_be_helped = false }
bands.hit.text = { ru = "Ты при смерти: без срочной помощи конец.", en = "You are dying: without help at once, it is over." }
bands.hit.effects = [
    { do = "condition", condition = "last_gasp", on = false },
    { do = "condition", condition = "bleeding", on = false },
    { do = "condition", condition = "dying" },
]
bands.partial.text = { ru = "Одно действие — и ты при смерти.", en = "One action, and then you are dying." }
bands.partial.effects = [
    { do = "condition", condition = "bleeding", on = false },
    { do = "condition", condition = "last_gasp", unless = ["dying"] },
]
bands.miss.text = { ru = "Действовать можно, но каждый раз ценой 1 ранения или 1 стресса.", en = "You can still act, each time for 1 wound or 1 stress." }
bands.miss.effects = [{ do = "condition", condition = "bleeding", unless = ["dying", "last_gasp"] }]

[moves.impose_will]
name = { ru = "Воля", en = "Impose Will" }
text = { ru = "Ты требуешь, чтобы сделали по-твоему. Брось +Лидерство; подчиняться ли, решает тот, на кого ты давишь.", en = "You demand that it be done your way. Roll +Leadership; whether to obey is up to the one you press." }
group = "peripheral"
target = { kind = "anyone", optional = true }
roll.stats.leadership = ""
bands.hit = { text = { ru = "Он подчиняется или получает 2 стресса.", en = "They obey or take 2 stress." }, effects = [{ do = "pick", by = "target", at_least = 1, among = ["obey", "defy_hard"] }] }
bands.partial = { text = { ru = "Он подчиняется или получает 1 стресс.", en = "They obey or take 1 stress." }, effects = [{ do = "pick", by = "target", at_least = 1, among = ["obey", "defy"] }] }
bands.miss = { text = { ru = "Тебя не слушают. Слово мастеру.", en = "Nobody listens. The GM says what follows." } }
options.obey = { name = { ru = "Подчиниться", en = "Obey" } }
options.defy = { name = { ru = "Отказаться: 1 стресс", en = "Refuse: 1 stress" }, effects = [{ do = "harm", who = "target", stress = 1 }] }
options.defy_hard = { name = { ru = "Отказаться: 2 стресса", en = "Refuse: 2 stress" }, effects = [{ do = "harm", who = "target", stress = 2 }] }

[moves.petition]
name = { ru = "Запрос", en = "Petition" }
text = { ru = "Ты просишь о чём-то начальство. Брось +Лидерство либо отдай от 1 до 3 курева и прибавь их вместо него.", en = "You ask higher command for something. Roll +Leadership, or give up 1 to 3 Smokes and add those instead." }
group = "peripheral"
roll.stats.leadership = ""
roll.stake = { counter = "smokes", most = 3, cap = 3 }
bands.hit = { text = { ru = "Нужный человек найден и постарается, если просьба разумна.", en = "You reach the right person, who will try if the request is reasonable." } }
bands.partial = { text = { ru = "Нужный человек найден, но с оговоркой на выбор мастера.", en = "You reach the right person, with a catch that the GM picks." }, effects = [{ do = "pick", by = "gm", at_least = 1 }] }
bands.miss = { text = { ru = "Отказ. Слово мастеру.", en = "No luck. The GM says what follows." } }
options.substitute = { name = { ru = "Не то, но похожее", en = "Not that, but something close" } }
options.last_time = { name = { ru = "В последний раз", en = "For the last time" }, text = { ru = "Больше к нему не обратишься.", en = "You can never ask them again." } }
options.referral = { name = { ru = "Не по адресу", en = "Try someone else" }, text = { ru = "Помощи нет, зато ясно, к кому идти.", en = "No help, but you learn who can give it." } }
options.debt = { name = { ru = "За тобой долг", en = "You owe them" } }

[moves.scrounge]
name = { ru = "Трофеи", en = "Scrounge" }
text.ru = "Ты ищешь, чем поживиться. Брось +Удачу. На 7+ находишь снаряжение, курево (обычно 1–3) или разведданные."
text.en = "You look for anything useful. Roll +Luck. On 7+ you find Gear, Smokes (usually 1–3) or intel."
group = "peripheral"
roll.stats.luck = ""
bands.hit.text = { ru = "Находка и две опции.", en = "A find, and two options." }
bands.hit.effects = [{ do = "pick", count = 2 }, { do = "loot", counters = ["gear", "smokes"], intel = true, jackpot = "jackpot" }]
bands.partial.text = { ru = "Находка и одна опция.", en = "A find, and one option." }
bands.partial.effects = [{ do = "pick" }, { do = "loot", counters = ["gear", "smokes"], intel = true, jackpot = "jackpot" }]
bands.miss.text = { ru = "Пусто. Слово мастеру.", en = "Nothing. The GM says what follows." }
options.quick = { name = { ru = "Быстро", en = "Quickly" } }
options.easy = { name = { ru = "Без труда", en = "Easily" } }
options.jackpot = { name = { ru = "Джекпот", en = "Jackpot" }, text = { ru = "Сразу 6 единиц либо особо ценные сведения.", en = "A full 6, or vital intel." } }

[moves.letter_home]
name = { ru = "Письмо домой", en = "Letter Home" }
text.ru = "Операция окончена, напиши своим. Каждая выполненная задача даёт тебе 1 опыт. Можешь назвать отличившегося: ему 3 опыта. У тех, кому ты теперь больше веришь, Связь с тобой растёт на 1; твоя Связь с теми, кто подвёл, падает на 1. Письмо погибшего уходит недописанным."
text.en = "The operation is over: write to your people. Each mission completed gives you 1 XP. You may name one comrade for valour: they get 3 XP. Those you now trust more gain 1 bond with you; you lose 1 bond with those who let you down. A dead soldier''s letter goes unfinished."
group = "peripheral"
action = false
once = "operation"
posthumous = true
before = [{ do = "letter", mission_xp = 1, valour_xp = 3, valour_once = true }]

[moves.npc_action]
name = { ru = "Действие NPC", en = "NPC Action" }
text.ru = "Свои NPC действуют без тебя. Брось +БС. Если дошло до боя, они получают урон: 3 куба точного огня, с поправками мастера на врага, обстановку и поддержку. Стресс — это упавший дух, задержки и перебои, ранения — потери."
text.en = "Friendly NPCs act without you. Roll +their rating. If it comes to a fight they take harm: 3 dice of Direct fire, which the GM adjusts for the enemy, the situation and their support. Stress is low morale, delay and shortage; wounds are casualties."
group = "units"
actors = ["character", "unit"]
action = false
target = { kind = "unit", optional = true }
roll.add = "rating"
bands.hit.text = { ru = "Они делают всё, что в их силах.", en = "They do all they can." }
bands.partial.text = { ru = "Они делают что могут, но теряют людей, припасы, боевой дух или всё вместе.", en = "They do what they can, but lose people, supplies, morale or all three." }
bands.miss.text = { ru = "Они не справляются. Слово мастеру.", en = "They fail. The GM says what follows." }
after = [{ do = "attack", damage = 3, at = "unit" }]

[moves.downtime]
name = { ru = "Простой", en = "Downtime" }
text.ru = "Выдалась передышка. Даром сними 2 стресса и 1 ранение. Дальше за 1 курево, сколько угодно раз: +1 к Связи (товарищ может ответить тем же), снять ранение, сделать критическое ранение обычным или снять стресс."
text.en = "You get a break from the fighting. Heal 2 stress and 1 wound for free. Then, for 1 Smoke each and as often as you like: +1 bond (the comrade may do the same), heal a wound, turn a critical into an ordinary wound, or heal a stress."
group = "respite"
action = false
before = [{ do = "rest", free_stress = 2, free_wounds = 1, counter = "smokes", price = 1 }]

[moves.resupply]
name = { ru = "Довооружение", en = "Resupply" }
text.ru = "Вскрой 1 поставку соединения и раздели 6 снаряжения между своими. Или наоборот: соберите 6 снаряжения в 1 поставку."
text.en = "Break open 1 of the unit''s Supply and share 6 Gear among your people. Or the reverse: pool 6 Gear into 1 Supply."
group = "respite"
target = { kind = "unit", optional = true }
before = [{ do = "resupply", counter = "gear", rate = 6 }]

# ---------------------------------------------------------------- Procedures

[procedures.group_attack]
name = { ru = "Групповая атака", en = "Group attack" }
text.ru = "Несколько персонажей бьют по одной цели. ПЛОГН учитывает размер группы; каждый бросает свой урон, а засчитывается один, лучший бросок."
text.en = "Several characters fire at one target. VOF counts the size of the group; each rolls their own damage, and only the best roll counts."
group = "combat"
target = { kind = "foe", optional = true }
before = [{ do = "group_attack", rank = "effect" }]

[procedures.stat_roll]
name = { ru = "Проверка", en = "Stat roll" }
text = { ru = "2d6 и характеристика, когда мастер просит бросок без особого хода.", en = "2d6 and a stat, when the GM calls for a roll with no particular move." }
group = "sheet"
roll.stats = { battle = "", guts = "", leadership = "", luck = "", tactics = "" }
bands.hit.text = { ru = "Чистый успех.", en = "A clean success." }
bands.partial.text = { ru = "Успех, но неполный или с осложнением.", en = "A success, but partial or with trouble." }
bands.miss.text = { ru = "Провал. Слово мастеру.", en = "A miss. The GM says what follows." }

[procedures.enlist]
name = { ru = "Создание персонажа", en = "Enlist" }
text = { ru = "Буклет, характеристика, ход, оружие и начальные Связи.", en = "A playbook, a stat, a move, a weapon and first bonds." }
starter = true
listed = false
action = false
once = "ever"
before = [{ do = "playbook", equip = true }, { do = "move", move = "first_bonds" }]

[procedures.first_bonds]
name = { ru = "Начальные Связи", en = "First bonds" }
text = { ru = "Раздай товарищам +2, +1 и +1. Остаток можно раздать, когда придут новые.", en = "Assign +2, +1 and +1 to comrades. What is left can wait for newcomers." }
starter = true
group = "sheet"
action = false
before = [{ do = "first_bonds", values = [2, 1, 1] }]

[procedures.change_playbook]
name = { ru = "Сменить буклет", en = "Change playbook" }
text = { ru = "То, что дал прежний буклет, уходит. Ранения, Связи и вещи остаются.", en = "What the old playbook gave goes. Wounds, bonds and belongings stay." }
starter = true
group = "sheet"
action = false
before = [{ do = "playbook" }]

[procedures.advance]
name = { ru = "Развитие", en = "Advance" }
text = { ru = "Выбери заработанное развитие из списка.", en = "Choose an advance that you have earned from the list." }
group = "sheet"
action = false
before = [{ do = "advance" }]

[procedures.give]
name = { ru = "Отдать или потратить", en = "Give or spend" }
text = { ru = "Передай снаряжение или курево товарищу либо просто потрать.", en = "Hand Gear or Smokes to a comrade, or just spend them." }
group = "sheet"
action = false
target = { kind = "comrade", optional = true }
before = [{ do = "give", counters = ["gear", "smokes"] }]

[procedures.repair]
name = { ru = "Ремонт", en = "Repair" }
text = { ru = "Сними с машины последствия. Цену называет мастер.", en = "Remove consequences from a vehicle. The GM names the price." }
starter = true
group = "respite"
action = false
target = { kind = "vehicle" }
before = [{ do = "repair", counters = ["gear", "smokes"] }]

[procedures.ignore]
name = { ru = "Бросить товарища", en = "Ignore a comrade" }
text.ru = "Товарищ нуждался в помощи, а ты прошёл мимо. Получи столько стресса, какова твоя Связь с ним; обе ваши Связи обнуляются."
text.en = "A comrade needed help and you passed by. Take as much stress as your bond with them; both your bonds drop to 0."
group = "gm"
gm_only = true
action = false
target = { kind = "comrade" }
before = [{ do = "harm", bond_stress = true }, { do = "bond", of = "both", zero = true }]

[procedures.death]
name = { ru = "Гибель", en = "Death" }
text = { ru = "Помощь не успела. Персонаж, пришедший на смену, получает одно лишнее развитие.", en = "Help came too late. The character who takes their place gets one extra advance." }
group = "gm"
gm_only = true
action = false
before = [{ do = "die" }]

[procedures.new_rest]
name = { ru = "Объявить простой", en = "Declare downtime" }
text = { ru = "Каждый снова может получить бесплатное лечение Простоя.", en = "Everyone can take Downtime''s free healing again." }
group = "gm"
actors = []
action = false
before = [{ do = "new_rest" }]

# The two moves below follow each action of a critically wounded character: see [conditions].
[procedures.collapse]
name = { ru = "Силы кончились", en = "Collapse" }
text = { ru = "Последнее действие сделано, теперь ты при смерти.", en = "Your one action is spent, and now you are dying." }
listed = false
action = false
before = [
    { do = "condition", condition = "last_gasp", on = false },
    { do = "condition", condition = "bleeding", on = false },
    { do = "condition", condition = "dying" },
]

[procedures.blood_loss]
name = { ru = "Рана даёт о себе знать", en = "The wound tells" }
text = { ru = "Ты действовал с критическим ранением и платишь за это.", en = "You acted with a critical wound, and pay for it." }
listed = false
action = false
before = [{ do = "pick", at_least = 1, suggest = ["stress"] }]
options.wound = { name = { ru = "Кровопотеря: 1 ранение", en = "Blood loss: 1 wound" }, effects = [{ do = "harm", wounds = 1 }] }
options.stress = { name = { ru = "Шок: 1 стресс", en = "Shock: 1 stress" }, effects = [{ do = "harm", stress = 1 }] }

# Moves that come with a playbook move of the same name.
[procedures.point_man]
name = { ru = "Иду первым", en = "Point man" }
text = { ru = "Ты сам вызвался туда, где опаснее всего. Раз за операцию отметь опыт и возьми +1 на следующий бросок.", en = "You volunteer for the most dangerous spot. Once an operation, mark XP and take +1 to your next roll." }
starter = true
group = "playbook"
perk = "point_man"
action = false
once = "operation"
before = [{ do = "counter", counter = "xp" }, { do = "forward" }]

[procedures.fire_mission]
name = { ru = "Вызов огня", en = "Fire mission" }
text = { ru = "Раз за операцию наведи артиллерию на врага и брось +Тактику.", en = "Once an operation, call artillery onto the enemy and roll +Tactics." }
starter = true
group = "playbook"
perk = "fire_mission"
once = "operation"
target = { kind = "foe", optional = true }
roll.stats.tactics = ""
bands.hit = { text = { ru = "Накрытие: 5 кубов урона, враг подавлен.", en = "On target: 5 dice of damage, and the enemy is suppressed." }, effects = [{ do = "suppress" }, { do = "attack", damage = 5 }] }
bands.partial = { text = { ru = "Легло рядом: 3 куба урона.", en = "Near enough: 3 dice of damage." }, effects = [{ do = "attack", damage = 3 }] }
bands.miss = { text = { ru = "Снаряды ложатся не туда. Слово мастеру.", en = "The shells fall elsewhere. The GM says where." } }

[procedures.on_your_feet]
name = { ru = "Подъём!", en = "On your feet!" }
text = { ru = "Ты поднимаешь залёгших. Брось +Лидерство.", en = "You get your people off the ground. Roll +Leadership." }
starter = true
group = "playbook"
perk = "on_your_feet"
roll.stats.leadership = ""
bands.hit = { text = { ru = "Никто из союзников больше не подавлен и не прижат.", en = "No ally is suppressed or pinned any more." }, effects = [{ do = "suppress", who = "allies", clear = true }] }
bands.partial = { text = { ru = "То же, но ты получаешь 1 стресс.", en = "The same, but you take 1 stress." }, effects = [{ do = "suppress", who = "allies", clear = true }, { do = "harm", stress = 1 }] }
bands.miss = { text = { ru = "Встал только ты. Слово мастеру.", en = "Only you stand up. The GM says what follows." }, effects = [{ do = "return_fire" }] }

[procedures.field_surgery]
name = { ru = "Полевая хирургия", en = "Field surgery" }
text = { ru = "Ты оперируешь на месте. Заплати 2 снаряжения и брось +Стержень.", en = "You operate on the spot. Pay 2 Gear and roll +Guts." }
starter = true
group = "playbook"
perk = "field_surgery"
target = { kind = "comrade" }
cost = { gear = 2 }
roll.stats.guts = ""
bands.hit = { text = { ru = "Критическое ранение становится обычным.", en = "A critical becomes an ordinary wound." }, effects = [{ do = "heal", who = "target", remedies = ["critical_wound"] }] }
bands.partial = { text = { ru = "То же, но ты получаешь 2 стресса.", en = "The same, but you take 2 stress." }, effects = [{ do = "heal", who = "target", remedies = ["critical_wound"] }, { do = "harm", stress = 2 }] }
bands.miss = { text = { ru = "Здесь ты бессилен. Слово мастеру.", en = "It is beyond you. The GM says what follows." } }

[procedures.kind_word]
name = { ru = "Доброе слово", en = "A kind word" }
text = { ru = "Раз за простой поговори с товарищем по душам и сними ему 2 стресса.", en = "Once a downtime, talk a comrade through it and heal 2 of their stress." }
starter = true
group = "playbook"
perk = "kind_word"
action = false
once = "rest"
target = { kind = "comrade" }
before = [{ do = "heal", who = "target", remedies = ["stress"], times = 2 }]

[procedures.hide]
name = { ru = "Лёжка", en = "Hide" }
text = { ru = "Ты готовишь скрытую позицию. Брось +Тактику.", en = "You prepare a hidden position. Roll +Tactics." }
starter = true
group = "playbook"
perk = "hide"
roll.stats.tactics = ""
bands.hit = { text = { ru = "Маскировка и надёжное укрытие.", en = "Concealment and solid cover." }, effects = [{ do = "position", factor = "concealed", cover = 2 }] }
bands.partial = { text = { ru = "Только маскировка.", en = "Concealment only." }, effects = [{ do = "position", factor = "concealed" }] }
bands.miss = { text = { ru = "Тебя заметили первым. Слово мастеру.", en = "They see you first. The GM says what follows." } }

[procedures.demolition]
name = { ru = "Фугас", en = "Demolition charge" }
text = { ru = "Ты подрываешь заложенный заряд. Заплати 2 снаряжения и брось +Тактику.", en = "You set off a charge that you laid. Pay 2 Gear and roll +Tactics." }
starter = true
group = "playbook"
perk = "demolition"
target = { kind = "foe", optional = true }
cost = { gear = 2 }
roll.stats.tactics = ""
bands.hit = { text = { ru = "5 кубов урона из засады.", en = "5 dice of damage, from ambush." }, effects = [{ do = "attack", damage = 5, factors = ["ambush"] }] }
bands.partial = { text = { ru = "Рано или поздно: 3 куба урона.", en = "Early or late: 3 dice of damage." }, effects = [{ do = "attack", damage = 3 }] }
bands.miss = { text = { ru = "Заряд молчит. Слово мастеру.", en = "The charge stays silent. The GM says what follows." } }

# ---------------------------------------------------------------- Starter playbooks

[playbooks.soldier]
name = { ru = "Солдат", en = "Soldier" }
text = { ru = "Тот, кто идёт вперёд и делает главную работу войны.", en = "The one who goes forward and does the war''s main work." }
starter = true
stats = { battle = 2 }
free_stat = 1
start = { smokes = 3 }
perks = ["thick_skin", "stormer", "long_burst", "point_man"]
weapons = ["carbine", "rifle", "machine_gun", "shotgun"]
last_move = { name = { ru = "Уходите, я прикрою", en = "Go, I''ll cover you" }, text = { ru = "Ты остаёшься на позиции, и все остальные успевают уйти.", en = "You stay behind, and everyone else gets away." }, starter = true }

[playbooks.officer]
name = { ru = "Офицер", en = "Officer" }
text = { ru = "Видит бой целиком и отвечает за каждого.", en = "Sees the whole fight and answers for everyone in it." }
starter = true
stats = { tactics = 2 }
free_stat = 1
start = { smokes = 2 }
perks = ["battle_plan", "staff_friends", "command_voice", "fire_mission"]
weapons = ["carbine", "pistol"]
last_move = { name = { ru = "Огонь на меня", en = "Fire on my position" }, text = { ru = "Артиллерия накрывает тебя вместе с врагом. Задача выполнена.", en = "The artillery takes you and the enemy together. The mission is done." }, starter = true }

[playbooks.sergeant]
name = { ru = "Сержант", en = "Sergeant" }
text = { ru = "Держит отделение вместе, накормленным и живым.", en = "Keeps the squad together, fed and alive." }
starter = true
stats = { leadership = 2, battle = 1 }
start = { smokes = 6 }
perks = ["seen_it_all", "follow_me", "old_hand", "on_your_feet"]
weapons = ["carbine", "rifle", "shotgun"]
last_move = { name = { ru = "Последний приказ", en = "Last order" }, text = { ru = "Ты поднимаешь людей в атаку, и они берут рубеж без тебя.", en = "You lead the charge, and they take the ground without you." }, starter = true }

[playbooks.medic]
name = { ru = "Санитар", en = "Medic" }
text = { ru = "Ползёт туда, откуда кричат.", en = "Crawls towards the screaming." }
starter = true
stats = { guts = 2 }
free_stat = 1
start = { smokes = 6 }
perks = ["aid_bag", "through_fire", "field_surgery", "kind_word"]
weapons = ["carbine", "pistol"]
last_move = { name = { ru = "Ещё одного", en = "One more" }, text = { ru = "Назови товарища: ты вытащил его, и он выживет.", en = "Name a comrade: you got them out, and they will live." }, starter = true }

[playbooks.sniper]
name = { ru = "Снайпер", en = "Sniper" }
text = { ru = "Долго ждёт и стреляет один раз.", en = "Waits for long and fires once." }
starter = true
stats = { tactics = 2 }
free_stat = 1
start = { smokes = 3 }
perks = ["steady_hand", "spotter", "cold_blood", "hide"]
weapons = ["sniper_rifle", "rifle"]
last_move = { name = { ru = "Последний патрон", en = "Last round" }, text = { ru = "Назови врага, которого видишь: он гибнет вместе с тобой.", en = "Name an enemy in sight: they die with you." }, starter = true }

[playbooks.technician]
name = { ru = "Техник", en = "Technician" }
text = { ru = "Чинит своё и взрывает чужое.", en = "Mends what is ours and blows up what is theirs." }
starter = true
stats = { battle = 2 }
free_stat = 1
start = { smokes = 4 }
perks = ["heavy_weapons", "magpie", "know_how", "demolition"]
weapons = ["carbine", "rpg", "shotgun"]
last_move = { name = { ru = "Замкнуть вручную", en = "Set it off by hand" }, text = { ru = "Назови машину, мост или здание рядом: их больше нет.", en = "Name a vehicle, bridge or building nearby: it is gone." }, starter = true }

[perks.thick_skin]
name = { ru = "Дублёная шкура", en = "Thick skin" }
text = { ru = "+1 к Стойкости.", en = "+1 Toughness." }
starter = true
counters = { tough = 1 }

[perks.stormer]
name = { ru = "Штурмовик", en = "Stormer" }
text = { ru = "При успехе Наступления бери на одну возможность больше.", en = "On a successful Assault, take one more option." }
starter = true
knack = { moves = ["assault"], picks = 1 }

[perks.long_burst]
name = { ru = "Длинная очередь", en = "Long burst" }
text = { ru = "Стреляя, можешь отдать 1 снаряжение за +1 куб урона.", en = "When you shoot, you may pay 1 Gear for +1 damage die." }
starter = true
attack = { dice = 1, weapons = ["firearm"], cost = { gear = 1 } }

[perks.point_man]
name = { ru = "Иду первым", en = "Point man" }
text = { ru = "Раз за операцию вызовись на самое опасное: опыт и +1 на следующий бросок.", en = "Once an operation, volunteer for the worst of it: XP, and +1 to your next roll." }
starter = true

[perks.battle_plan]
name = { ru = "План боя", en = "Battle plan" }
text = { ru = "+1 к Вступлению в бой и Действию NPC.", en = "+1 to Engagement and NPC Action." }
starter = true
knack = { moves = ["engagement", "npc_action"], bonus = 1 }

[perks.staff_friends]
name = { ru = "Свои в штабе", en = "Friends at headquarters" }
text = { ru = "В Запросе бросай Тактику вместо Лидерства, если она выше.", en = "For Petition, roll Tactics in place of Leadership if it is higher." }
starter = true
knack = { moves = ["petition"], stat = "tactics" }

[perks.command_voice]
name = { ru = "Командный голос", en = "Voice of command" }
text = { ru = "+1 к Лидерству.", en = "+1 Leadership." }
starter = true
stats = { leadership = 1 }

[perks.fire_mission]
name = { ru = "Вызов огня", en = "Fire mission" }
text = { ru = "Новый ход: раз за операцию наведи артиллерию.", en = "A new move: once an operation, call in artillery." }
starter = true

[perks.seen_it_all]
name = { ru = "Всякое видел", en = "Seen it all" }
text = { ru = "+1 к Выдержке.", en = "+1 Grit." }
starter = true
counters = { grit = 1 }

[perks.follow_me]
name = { ru = "Делай как я", en = "Follow me" }
text = { ru = "В Наступлении бросай Лидерство вместо Боя, если оно выше.", en = "For Assault, roll Leadership in place of Battle if it is higher." }
starter = true
knack = { moves = ["assault"], stat = "leadership" }

[perks.old_hand]
name = { ru = "Батя", en = "Old hand" }
text = { ru = "+1 к Помощи.", en = "+1 to Help." }
starter = true
knack = { moves = ["help"], bonus = 1 }

[perks.on_your_feet]
name = { ru = "Подъём!", en = "On your feet!" }
text = { ru = "Новый ход: сними подавление со всех союзников.", en = "A new move: lift suppression from all your allies." }
starter = true

[perks.aid_bag]
name = { ru = "Санитарная сумка", en = "Aid bag" }
text = { ru = "Перед Помощью можешь отдать 1 снаряжение за +2 к броску.", en = "Before Help, you may pay 1 Gear for +2 to the roll." }
starter = true
knack = { moves = ["help"], bonus = 2, cost = { gear = 1 } }

[perks.through_fire]
name = { ru = "Сквозь огонь", en = "Through the fire" }
text = { ru = "В Действии в бою бросай Стержень, если он выше.", en = "For Battle Action, roll Guts if it is higher." }
starter = true
knack = { moves = ["battle_action"], stat = "guts" }

[perks.field_surgery]
name = { ru = "Полевая хирургия", en = "Field surgery" }
text = { ru = "Новый ход: за 2 снаряжения сделай критическое ранение обычным.", en = "A new move: for 2 Gear, turn a critical into an ordinary wound." }
starter = true

[perks.kind_word]
name = { ru = "Доброе слово", en = "A kind word" }
text = { ru = "Раз за простой сними товарищу 2 стресса.", en = "Once a downtime, heal 2 of a comrade''s stress." }
starter = true

[perks.steady_hand]
name = { ru = "Твёрдая рука", en = "Steady hand" }
text = { ru = "+1 ПЛОГН, когда стреляешь из огнестрельного оружия.", en = "+1 VOF when you shoot a firearm." }
starter = true
attack = { rows = 1, weapons = ["firearm"] }

[perks.spotter]
name = { ru = "Наблюдатель", en = "Spotter" }
text = { ru = "+1 к Оценке.", en = "+1 to Assess." }
starter = true
knack = { moves = ["assess"], bonus = 1 }

[perks.cold_blood]
name = { ru = "Холодная кровь", en = "Cold blood" }
text = { ru = "Чтобы держать себя в руках, бросай Тактику, если она выше Стержня.", en = "To Keep It Together, roll Tactics if it is higher than Guts." }
starter = true
knack = { moves = ["keep_it_together"], stat = "tactics" }

[perks.hide]
name = { ru = "Лёжка", en = "Hide" }
text = { ru = "Новый ход: подготовь позицию с маскировкой и укрытием.", en = "A new move: prepare a position with concealment and cover." }
starter = true

[perks.heavy_weapons]
name = { ru = "Тяжёлое вооружение", en = "Heavy weapons" }
text = { ru = "+1 куб урона гранатам, гранатомётам, миномётам и орудиям.", en = "+1 damage die with grenades, launchers, mortars and big guns." }
starter = true
attack = { dice = 1, weapons = ["other"] }

[perks.magpie]
name = { ru = "Всё в хозяйство", en = "Magpie" }
text = { ru = "При успехе Трофеев бери на одну опцию больше.", en = "On a successful Scrounge, take one more option." }
starter = true
knack = { moves = ["scrounge"], picks = 1 }

[perks.know_how]
name = { ru = "Матчасть", en = "Know-how" }
text = { ru = "+1 к Тактике.", en = "+1 Tactics." }
starter = true
stats = { tactics = 1 }

[perks.demolition]
name = { ru = "Фугас", en = "Demolition charge" }
text = { ru = "Новый ход: за 2 снаряжения подорви врага.", en = "A new move: for 2 Gear, blow the enemy up." }
starter = true

# ---------------------------------------------------------------- The reference

[topics.checks]
name = { ru = "Ходы и проверки", en = "Moves and checks" }
text.ru = "Опиши, что делает персонаж; если это подходит под ход, сделай его. Проверка — всегда 2d6 плюс значение, обычно от −3 до +3.\n\n10+ — чистый успех. 7–9 — успех с ценой или не совсем тот. 6− — провал: отметь опыт, а что дальше, скажет мастер."
text.en = "Say what your character does; if it fits a move, make the move. A check is always 2d6 plus a value, usually from −3 to +3.\n\n10+ is a clean success. 7–9 is a success at a price, or not quite the one you wanted. 6− is a miss: mark XP, and the GM says what happens."

[topics.gm_moves]
name = { ru = "Ходы мастера", en = "The GM''s moves" }
text.ru = "Мягкий ход двигает историю без вреда для вас и отвечает на успехи. Жёсткий приносит беду и отвечает на провалы. Названий своих ходов мастер не объявляет."
text.en = "A soft move carries the story on without hurting you, and answers successes. A hard move brings trouble, and answers misses. The GM never announces a move by name."

[topics.shared_story]
name = { ru = "Общая история", en = "A shared story" }
text.ru = "Игроки тоже придумывают мир. Введённых вами NPC дальше ведёт мастер, а ваши ответы на его вопросы становятся правдой."
text.en = "Players invent the world too. NPCs that you bring in pass to the GM, and your answers to the GM''s questions become true."

[topics.order_of_battle]
name = { ru = "Порядок боя", en = "The order of a fight" }
text.ru = "Сначала задача, затем Вступление в бой, затем ходы по обстановке, без очерёдности. Когда цель взята или брошена, решите, что дальше: новое Вступление в бой или простой. В одном сражении вступлений может быть несколько."
text.en = "First the mission, then Engagement, then whatever moves the situation calls for, in no fixed order. Once the objective is taken or given up, decide what comes next: another Engagement, or downtime. One battle can hold several Engagements."

[topics.size]
name = { ru = "Соотношение численности", en = "Size" }
text.ru = "Каждая ступень разницы в размере даёт большей стороне +1 ПЛОГН, а меньшей −1. Одиночка стреляет по огневой группе с −1, по отделению с −2, по взводу с −3. Отделение по одиночке бьёт с +2."
text.en = "Each step of difference in size gives the larger side +1 VOF and the smaller −1. One soldier fires at a fire team with −1, at a squad with −2 and at a platoon with −3. A squad fires at one soldier with +2."

[topics.reading_damage]
name = { ru = "Как читать урон", en = "Reading damage" }
text.ru = "Кубы урона не складываются: каждый ищут в строке отдельно. Например, 1, 4 и 6 при точном огне — это стресс и пара ранений."
text.en = "Damage dice are not added up: look each one up in the row. For example, 1, 4 and 6 under Direct fire are one stress and two wounds."

[topics.death]
name = { ru = "Гибель и замена", en = "Death and replacement" }
text.ru = "Персонаж гибнет от критического ранения, которое некуда отметить, или оставшись при смерти без помощи. Его письмо уходит домой недописанным, а новый персонаж начинает с лишним развитием.\n\nКинематографическая смерть, если она включена, даёт выбор: последний ход буклета и гибель либо жизнь с увечьем, −1 к одной из трёх характеристик: Бой, Стержень, Тактика."
text.en = "A character dies of a critical that has no box to go in, or when left dying without help. Their letter goes home unfinished, and the new character starts with an extra advance.\n\nCinematic death, if it is on, offers a choice: the playbook''s last move and death, or life with a maiming, −1 to Battle, Guts or Tactics."

# ---------------------------------------------------------------- Rulings
# One with `keys` is a house rule that a campaign can change.

[rulings.fire_table]
name = { ru = "Таблица ПЛОГН", en = "The VOF table" }
text.ru = "В тексте игры таблица не сохранилась. Взята таблица из The Regiment: Colonial Marines 2.5; она сходится с примером из правил."
text.en = "The table is missing from the game''s text. This one is from The Regiment: Colonial Marines 2.5, and fits the text''s example."
keys = ["fire.rows.incidental.results", "fire.rows.scattered.results", "fire.rows.direct.results", "fire.rows.focused.results", "fire.rows.concentrated.results"]

[rulings.boxes]
name = { ru = "Число боксов", en = "How many boxes" }
text.ru = "Текст его не называет. Как в Filthy Huns: шесть частей тела и по два бокса на каждый вид стресса."
text.en = "The text does not say. As in Filthy Huns: six body parts, and two boxes for each kind of stress."
keys = ["harm.stress.flight.boxes", "harm.stress.fight.boxes", "harm.stress.shock.boxes", "harm.wounds"]

[rulings.help_xp]
name = { ru = "Опыт за Помощь", en = "XP for Help" }
text = { ru = "Любая Помощь даёт 1 опыт, а провал добавляет ещё один.", en = "Any Help marks 1 XP, and a miss adds another." }
keys = ["moves.help.after.0.by"]

[rulings.critical_xp]
name = { ru = "Опыт за Критическое ранение", en = "XP on Critical Wound" }
text = { ru = "6− приносит опыт, хотя здесь это лучший исход; 10+ не приносит.", en = "6− marks XP, though here it is the best result; 10+ does not." }
keys = ["moves.critical_wound.roll.miss_xp"]

[rulings.counting_wounds]
name = { ru = "Что такое +Ранения", en = "What +Wounds means" }
text = { ru = "Число отмеченных частей тела вместе с новой. Крест считается за одно ранение. Потолка нет.", en = "The body parts marked, the new one included. A cross counts as one wound. There is no cap." }
keys = ["harm.critical_counts"]

[rulings.best_pool]
name = { ru = "Лучший бросок группы", en = "A group''s best roll" }
text.ru = "Засчитываются все кубы одного стрелка. Лучшим считается бросок, где больше критов, затем больше урона (ранение за два стресса), затем больше ранений; стол вправе выбрать другой. Оружие и подавление у каждого свои. Размер группы задаёт мастер, по умолчанию это огневая группа."
text.en = "One shooter''s whole pool counts. The best has the most criticals, then the most harm (a wound is worth two stress), then the most wounds; the table may choose another. Each shooter has their own weapon and suppression. The GM sets the group''s size, a fire team by default."
keys = ["procedures.group_attack.before.0.rank"]

[rulings.unit_out]
name = { ru = "Когда NPC выбывает", en = "When an NPC is out" }
text = { ru = "Как только закрыт последний бокс: четыре половинки, у элиты восемь.", en = "As soon as the last box is crossed: four half-marks, or eight for an elite." }
keys = ["units.out"]

[rulings.valour]
name = { ru = "Опыт за доблесть", en = "XP for valour" }
text.ru = "Письмо может назвать одного другого персонажа. Свои 3 опыта он получает раз за операцию, сколько бы писем его ни назвали. Опыт за задачи идёт автору письма."
text.en = "A letter may name one other character. They get their 3 XP once an operation, however many letters name them. Mission XP goes to the writer."
keys = ["moves.letter_home.before.0.valour_once"]

[rulings.cinematic_death]
name = { ru = "Кинематографическая смерть", en = "Cinematic death" }
text = { ru = "По умолчанию выключена. Выживший с увечьем стабилен и выведен из строя; ниже −3 характеристика не падает.", en = "Off by default. A maimed survivor is stable and out of action; a stat never falls below −3." }
keys = ["harm.cinematic_death.on"]

[rulings.starter_content]
name = { ru = "Стартовое наполнение", en = "Starter content" }
text.ru = "Буклетов, списка развитий, оружия и техники в тексте нет: здесь они добавлены и помечены. Персонажа можно заполнить и вручную. Связи такого персонажа начинаются с 0; Связи с погибшими уходят в архив без опыта."
text.en = "The text has no playbooks, advance list, weapons or vehicles: those here are additions, and marked so. A character can also be filled in freely, with bonds starting at 0. Bonds with the dead are archived, with no XP."

[rulings.attack_arithmetic]
name = { ru = "Расчёт атаки", en = "Working out an attack" }
text.ru = "Сначала складываются все шаги ПЛОГН, излишек переходит в кубы, затем прибавляются кубы, и лишь в конце действует минимум в один куб. Он проходит и сквозь полное укрытие, если мастер вообще разрешил выстрел. Движение обеих сторон даёт −1 один раз."
text.en = "Sum all VOF steps, turn the overflow into dice, add the dice modifiers, and only then apply the minimum of one die. That die gets through full cover too, if the GM allows the shot at all. Both sides moving is −1 once."

[rulings.modifiers]
name = { ru = "Модификаторы и +1 на бросок", en = "Modifiers and +1 forward" }
text.ru = "Бонусы из разных источников складываются без потолка. +1 ждёт ближайшей проверки 2d6 и не идёт ни в урон, ни в Критическое ранение. От Наступления его получает каждый другой персонаж в сцене. Характеристику предлагает игрок, мастер может поправить."
text.en = "Bonuses from separate sources stack, with no cap. A +1 waits for the next 2d6 check, and never goes to damage or Critical Wound. Assault gives it to each other character in the scene. The player proposes the stat, and the GM may correct it."

[rulings.experience]
name = { ru = "Опыт", en = "Experience" }
text.ru = "6− даёт опыт в любой проверке, даже если у провала свой текст; кубы урона его не дают. Лишний опыт переносится, развитие можно отложить. Замена погибшего получает одно развитие сверх новичка и ничего не наследует."
text.en = "6− marks XP on any check, even where the miss has its own text; damage dice never do. Extra XP carries over, and an advance can be banked. A replacement has one advance more than a newcomer, and inherits nothing."

[rulings.options]
name = { ru = "Выбор возможностей", en = "Picking options" }
text.ru = "Одну возможность нельзя взять дважды, кроме как в Простое; взять меньше положенного можно. В Запросе курево заменяет Лидерство и пропадает даже при провале. В Трофеях вид находки называет игрок, количество — мастер, а джекпот заменяет его шестёркой. За NPC в Воле выбирает мастер, и стресс идёт в боксы NPC."
text.en = "No option can be taken twice, except in Downtime; taking fewer is allowed. In Petition, Smokes replace Leadership and are gone even on a miss. In Scrounge the player names the kind and the GM the amount, which a jackpot replaces with 6. In Impose Will the GM chooses for an NPC, whose track takes the stress."

[rulings.taking_harm]
name = { ru = "Получение урона", en = "Taking harm" }
text.ru = "Порядок: защита, стресс, ранения, криты. Боксы выбирает пострадавший, последнее слово за мастером. Второе ранение в ту же часть тела ставит крест там же и считается критом; попадание в крест — новый крит. Из нескольких видов стресса для реакции выбирается один: это напоминание до следующего действия, а не запрет."
text.en = "The order is defences, stress, wounds, criticals. The victim picks the boxes, and the GM has the last word. A second wound on a part crosses that same box and counts as a critical; a hit on a cross is a new critical. Of several kinds of stress, one is chosen for the reaction: a reminder until the next action, never a ban."

[rulings.defences]
name = { ru = "Стойкость и Выдержка", en = "Toughness and Grit" }
text.ru = "Действуют один раз на атаку и не отменяют критов. От Воли, цены Помощи, брошенного товарища и кровопотери не защищают."
text.en = "They apply once an attack and never cancel a critical. They do nothing against Impose Will, the price of Help, ignoring a comrade or blood loss."

[rulings.suppression]
name = { ru = "Подавлен и прижат", en = "Suppressed and pinned" }
text.ru = "Штраф ложится на собственный огонь: −1, −2, −3 и дальше; сразу прижат — это −2. Снимается всё разом: на 7+ в «Держать себя в руках» или возможностью Помощи по цене выпавшего исхода. Мастер может снять подавление в конце сцены."
text.en = "The penalty is to the bearer''s own fire: −1, −2, −3 and on; pinned outright is −2. It all goes at once: on 7+ in Keep It Together, or with a Help option at that band''s price. The GM can clear it when a scene ends."

[rulings.bonds]
name = { ru = "Направление Связи", en = "Which way a bond runs" }
text.ru = "У пары две Связи. Помощь бросают на Связь помогающего; 10+ поднимает Связь спасённого, 7–9 снижает Связь помогающего. В письме доверие поднимает Связь названного с автором, обида снижает Связь автора. Опыт за +4 получает владелец Связи."
text.en = "A pair has two bonds. Help rolls the helper''s; 10+ raises the helped one''s, and 7–9 lowers the helper''s. In a letter, trust raises the named one''s bond with the writer, and being let down lowers the writer''s. XP for reaching +4 goes to the bond''s owner."

[rulings.helping]
name = { ru = "Помощь и отказ в ней", en = "Helping and ignoring" }
text.ru = "Возможность выбирает помогающий и вправе отказаться. Себе помочь нельзя. При Связи 0 на 7–9 возможности нет, если мастер не разрешит. Что товарища бросили, решает только мастер, а не время ожидания."
text.en = "The helper picks the option, and may decline. Nobody helps themselves. At bond 0 a 7–9 gives no option, unless the GM allows it. Only the GM rules that a comrade was ignored; waiting never does."

[rulings.criticals]
name = { ru = "Жизнь с критическим ранением", en = "Living with a critical" }
text.ru = "Бросок один на атаку, после всех отметок, и его исход важнее слов «выведен из строя». Новый крит не делает состояние легче. На 6− платят за каждое действие, пока рану не обработали. Срока у умирающего нет: смерть подтверждает мастер. Стабилизация кончается со следующим действием помогающего."
text.en = "There is one roll an attack, after all boxes are marked, and its band overrides being out of action. A new critical never makes the state milder. On 6− each action is paid for while the wound is untreated. Dying has no clock: the GM confirms death. Stabilising ends with the helper''s next action."

[rulings.healing]
name = { ru = "Лечение и Простой", en = "Healing and Downtime" }
text.ru = "Бокс выбирает игрок. Простой снимает только черты; крест стресса убирает Помощь, а крест ранения за курево становится чертой. Опция стоит 1 курево, ответная Связь бесплатна. Даровое лечение — раз за объявленный мастером простой."
text.en = "The player picks the box. Downtime heals only slashes; Help empties a stress cross, and a Smoke turns a wound cross into a slash. An option costs 1 Smoke, and returning a bond is free. The free healing comes once for each downtime that the GM declares."

[rulings.unit_rolls]
name = { ru = "БС и броски за соединение", en = "Unit rating and rolling for a unit" }
text.ru = "БС в тексте не расшифрован: это число на листе соединения, его задаёт мастер. В Действии NPC урон бросают по своему соединению, если оно дралось. Опыт за провал получает бросавший персонаж; за бросок мастера — никто."
text.en = "The text does not define the rating: it is a number on the unit''s sheet, set by the GM. In NPC Action, damage is rolled against the friendly unit if it fought. XP for a miss goes to the character who rolled, and to nobody if the GM did."

[rulings.vehicles]
name = { ru = "Броня, экипаж и последствия", en = "Armour, crew and consequences" }
text.ru = "Без брони, броня 0 и броня N — три разных случая. Броня не отменяет критов; крит предлагается как одно тяжкое последствие. Экипажу достаётся то, что прошло броню: и NPC, и персонажам на борту. Если NPC в машине нет, мастер убирает её шкалу урона. Тяжкие и лёгкие считаются порознь, называет их мастер, повторы возможны. Размера у машины нет, пока мастер его не задаст."
text.en = "No armour, armour 0 and armour N are three cases. Armour never cancels a critical, which is proposed as one heavy consequence. The crew takes what gets past the armour, NPCs and characters aboard alike; with no NPCs aboard, the GM clears the vehicle''s harm track. Heavy and light are counted apart; the GM names them, and may repeat one. A vehicle has no size unless the GM gives it one."

[rulings.incoming_fire]
name = { ru = "Ответный огонь и «Вспышка!»", en = "Return fire and Hit the Deck" }
text.ru = "После Наступления и Действия в бою мастер решает, стреляют ли в ответ. «Вспышку!» объявляют до кубов урона, укрытие называет мастер. Укрытие, в котором ты уже сидишь, работает и без неё."
text.en = "After Assault and Battle Action the GM decides whether anyone shoots back. Hit the Deck comes before the damage dice, and the GM states the cover. Cover that you already have works without it."

[rulings.gear]
name = { ru = "Снаряжение", en = "Gear" }
text.ru = "Без снаряжения нельзя наступать, но можно атаковать. Что не влезло в шесть, отдай товарищам или оставь. Собрать поставку можно вскладчину, с согласия каждого."
text.en = "With no Gear you cannot Assault, but can still Attack. What does not fit in six goes to comrades or is left behind. Several characters can pool a Supply, each consenting."
');
INSERT INTO "library_version" VALUES('5111173a8d94c6fde5a0b7897ca040e676a6132810206eb19369a5d3ee42c57c','# Filthy Huns, for Muster. docs/hacks.md explains the format.
# `starter = true` marks what we added where the game''s own text has nothing.
format = 1
name = "Filthy Huns"
text.ru = "Мотоклуб, погони, драки и перестрелки. Чем реже берёшься за кубы, тем дольше живёшь."
text.en = "A motorcycle club, chases, brawls and gunfights. The less you reach for the dice, the longer you live."
credit.ru = "Filthy Huns — форумный хак с dm.am по мотивам The Regiment Джона Харпера и Пола Риддла. Механика и названия взяты из игры, формулировки наши."
credit.en = "Filthy Huns is a forum hack, played on dm.am, of The Regiment by John Harper and Paul Riddle. The mechanics and names are the game''s; the wording is ours."
accent = "rust"
late_help = "help"
stat_move = "stat_roll"

# ---------------------------------------------------------------- The sheet

[stats.battle]
name = { ru = "Битва", en = "Battle" }
short = { ru = "Бит", en = "Bat" }
text = { ru = "Стрельба и драка.", en = "Shooting and fighting." }

[stats.resolve]
name = { ru = "Решительность", en = "Resolve" }
short = { ru = "Реш", en = "Res" }
text = { ru = "Самообладание, проворство и смекалка.", en = "Composure, agility and quick wits." }

[stats.skill]
name = { ru = "Мастерство", en = "Skill" }
short = { ru = "Мас", en = "Skl" }
text = { ru = "Всё, чему научила жизнь.", en = "All that life has taught you." }

[stats.leadership]
name = { ru = "Лидерство", en = "Leadership" }
short = { ru = "Лид", en = "Ldr" }
text = { ru = "Умение вести за собой и давить авторитетом.", en = "Getting people to follow you, or to back down." }

[stats.luck]
name = { ru = "Удача", en = "Luck" }
short = { ru = "Уд", en = "Lck" }
text = { ru = "Когда от тебя ничего не зависит.", en = "For when nothing is up to you." }

[counters.xp]
name = { ru = "Опыт", en = "XP" }
text.ru = "Копится за провалы, по условию хода и за обнулённую Связь. Пять пунктов можно обменять на развитие."
text.en = "Comes from misses, from moves that say so, and from a Bond that drops to zero. Five buy an advance."
pips = 5

[counters.gear]
name = { ru = "Снаряжение", en = "Gear" }
short = { ru = "Снар", en = "Gear" }
text.ru = "Боеприпасы, бинты, запчасти. Без него не сделать Штурм, не уйти В укрытие и не дать очередь."
text.en = "Ammunition, bandages, spare parts. Assault, Take Cover and rapid fire all need it."

[counters.cash]
name = { ru = "Баксы", en = "Cash" }
short = "$"
text.ru = "На отдых, оружие, технику и ремонт. Пункт Снаряжения стоит $1. Новичок получает 1d6."
text.en = "For time off, weapons, vehicles and repairs. A point of Gear costs $1. A newcomer has 1d6."

[counters.tough]
name = { ru = "Стойкость", en = "Toughness" }
short = { ru = "Стойк", en = "Tough" }
text.ru = "Каждый потраченный пункт отменяет одну рану. Против крита из таблицы не работает."
text.en = "Each point spent cancels one wound. It is no use against a critical from the table."
start = 1
pool = true

[counters.grit]
name = { ru = "Выдержка", en = "Grit" }
short = { ru = "Выд", en = "Grit" }
text.ru = "Каждый потраченный пункт отменяет один стресс, откуда бы тот ни пришёл."
text.en = "Each point spent cancels one stress, whatever its source."
start = 1
pool = true

[bonds]
name = { ru = "Связь", en = "Bond" }
text.ru = "Насколько тебе дорог товарищ. Прибавляется к броску, когда ты ему помогаешь. У каждого из двоих своё число."
text.en = "How much a comrade means to you. It is added when you help them. Each of the two has their own number."
max = 99
warn_above = 3
xp_when_zeroed = 1

[harm]
text.ru = """Стресс: перечеркни любой бокс (/); его вид подсказывает твой следующий поступок. Свободных нет — ставь крест (X), и реакция не отпустит, пока тебе не помогут.
Рана: перечеркни ту часть тела, куда могло попасть. Вторая рана туда же становится критической.
Крит: крест на свободной части тела, и ты вне боя. Если свободных нет, а оружие летальное, это смерть."""
text.en = """Stress: slash any box (/); its kind guides what you do next. With none empty, cross one (X), and that reaction grips you until someone helps.
Wound: slash a body part that could have been hit. A second wound there turns critical.
Critical: cross an unmarked body part, and you are out of action. With none unmarked and a lethal weapon, you die."""
wound_defence = { counter = "tough", spent = true }
stress_defence = { counter = "grit", spent = true }
on_critical = [{ do = "condition", condition = "out_of_action" }]
stabilising = { condition = "stabilised" }

[harm.wounds]
head = { name = { ru = "Голова", en = "Head" } }
body = { name = { ru = "Тело", en = "Body" } }
left_arm = { name = { ru = "Левая рука", en = "Left arm" }, short = { ru = "Л. рука", en = "L arm" } }
right_arm = { name = { ru = "Правая рука", en = "Right arm" }, short = { ru = "П. рука", en = "R arm" } }
left_leg = { name = { ru = "Левая нога", en = "Left leg" }, short = { ru = "Л. нога", en = "L leg" } }
right_leg = { name = { ru = "Правая нога", en = "Right leg" }, short = { ru = "П. нога", en = "R leg" } }

[harm.stress.fear]
name = { ru = "Страх", en = "Fear" }
text = { ru = "Отойди, держись от врага подальше или займись товарищем.", en = "Fall back, keep away from the enemy or see to a comrade." }
boxes = 2

[harm.stress.anger]
name = { ru = "Злость", en = "Anger" }
text = { ru = "Бей, лезь напролом или гонись за врагом.", en = "Strike, charge in or give chase." }
boxes = 2

[harm.stress.shock]
name = { ru = "Шок", en = "Shock" }
text = { ru = "Замри, растеряйся или запаникуй.", en = "Freeze, lose your bearings or panic." }
boxes = 2

[conditions.out_of_action]
name = { ru = "Вне боя", en = "Out of action" }
text.ru = "Критическая рана. Пока цела хоть одна часть тела, можно ползти, звать своих или сдаваться."
text.en = "A critical wound. While one body part is unmarked you can crawl, shout for help or give up."
tone = "bad"
ends = "critical"
forbids = ["shoot", "brawl", "assault", "covering_fire", "battle_action", "attack_vehicle", "floor_it", "help"]
takes_out = true

[conditions.stabilised]
name = { ru = "Стабилизирован", en = "Stabilised" }
text = { ru = "Хуже не станет, но рана никуда не делась.", en = "It will get no worse, but the wound is still there." }
tone = "plain"
ends = "critical"

[conditions.stunned]
name = { ru = "Обезврежен", en = "Incapacitated" }
text = { ru = "Свален разрядом и драться не может.", en = "Dropped by a shock and unable to fight." }
tone = "bad"
ends = "scene"
treatable = true
forbids = ["shoot", "brawl", "assault", "covering_fire", "battle_action", "attack_vehicle", "floor_it", "help", "take_cover", "rally"]
takes_out = true

[conditions.burning]
name = { ru = "Горит", en = "Burning" }
text = { ru = "После каждого действия мастер назначает урон, пока пламя не сбито.", en = "The GM deals harm after each action until the fire is out." }
tone = "bad"
ends = "scene"
treatable = true
after_action = "burn"

[advancement]
text.ru = "Развитие стоит 5 опыта и поднимает уровень на один. Тратить опыт сразу не обязательно."
text.en = "An advance costs 5 XP and raises your level by one. You need not spend XP at once."
xp = "xp"
cost = { xp = 5 }
first_level = 1
shows_level = true

[advancement.options.stat]
name = { ru = "+1 к показателю (до +3)", en = "+1 to a stat (up to +3)" }
times = 2
effects = [{ do = "stat" }]

[advancement.options.perk]
name = { ru = "Новый перк", en = "A new perk" }
times = 3
effects = [{ do = "perk" }]

[advancement.options.grit]
name = { ru = "+1 Выдержка", en = "+1 Grit" }
level = 4
effects = [{ do = "counter", counter = "grit", lasting = true }]

[advancement.options.tough]
name = { ru = "+1 Стойкость", en = "+1 Toughness" }
level = 4
effects = [{ do = "counter", counter = "tough", lasting = true }]

[advancement.options.retire]
name = { ru = "Уехать в закат", en = "Ride into the sunset" }
text = { ru = "История персонажа окончена.", en = "The character''s story is over." }
level = 7
free = true
effects = [{ do = "retire" }]

[advancement.options.retire_npc]
name = { ru = "Стать НПЦ", en = "Become an NPC" }
text = { ru = "Персонаж переходит к мастеру, а ты заводишь нового.", en = "The GM takes this character over, and you make another." }
level = 7
free = true
effects = [{ do = "retire", as_npc = true }]

[creation]
text.ru = "Выбери профиль, перк и оружие, затем брось 1d6 на баксы. Без Снаряжения недоступны Штурм и В укрытие, так что купи хоть пару пунктов."
text.en = "Choose a profile, a perk and a weapon, then roll 1d6 for cash. With no Gear you can neither Assault nor Take Cover, so buy a point or two."
playbook_name = { ru = "Профиль", en = "Profile" }
perks_name = { ru = "Перки", en = "Perks" }
move = "enlist"

[operations]
text.ru = "Глава — законченный кусок истории. Закрывая её, мастер может восполнить всем Стойкость и Выдержку."
text.en = "A chapter is one finished stretch of the story. On closing it, the GM may refill everyone''s Toughness and Grit."

# ---------------------------------------------------------------- Fire

[fire]
name = "VOF"
text.ru = "Каждый куб урона читается отдельно по одной строке таблицы. Исходная строка — Прямой; обстоятельства сдвигают её. Выход за край таблицы даёт или отнимает куб, но один куб остаётся всегда."
text.en = "Each damage die is read by itself on one row of the table. The row starts at Direct, and circumstances shift it. Going off the table adds or removes a die, but one die always remains."
start = "direct"
overflow = "flat"
letters = { none = "–", stress = "S", wound = "W", critical = "C" }
move = "shoot"
melee_move = "brawl"
npc_move = "npc_attack"
reaction = "take_cover"

[fire.rows.incidental]
name = { ru = "Случайный", en = "Incidental" }
results = ["none", "none", "stress", "stress", "stress", "wound"]
starter = true

[fire.rows.scattered]
name = { ru = "Вразброс", en = "Scattered" }
results = ["none", "stress", "stress", "stress", "wound", "wound"]
starter = true

[fire.rows.direct]
name = { ru = "Прямой", en = "Direct" }
results = ["stress", "stress", "stress", "wound", "wound", "wound"]
starter = true

[fire.rows.focused]
name = { ru = "Прицельный", en = "Focused" }
results = ["stress", "stress", "wound", "wound", "wound", "critical"]
starter = true

[fire.rows.concentrated]
name = { ru = "Сосредоточенный", en = "Concentrated" }
results = ["stress", "wound", "wound", "wound", "critical", "critical"]
starter = true

[[fire.cover]]
name = { ru = "Слабое укрытие", en = "Weak cover" }
short = { ru = "Слабое", en = "Weak" }
text = { ru = "Дверца машины, стол, забор.", en = "A car door, a table, a fence." }
dice = -1

[[fire.cover]]
name = { ru = "Нормальное укрытие", en = "Normal cover" }
short = { ru = "Нормальное", en = "Normal" }
text = { ru = "Прячет целиком и держит часть пуль.", en = "It hides all of you and stops some bullets." }
dice = -2

[[fire.cover]]
name = { ru = "Основательное укрытие", en = "Solid cover" }
short = { ru = "Основательное", en = "Solid" }
text = { ru = "Бетон и всё, что не хуже.", en = "Concrete, or anything as good." }
dice = -3

[[fire.suppression]]
name = { ru = "Под огнём", en = "Under Fire" }
text = { ru = "Твои атаки на строку слабее. Ещё раз — и ты Зажат.", en = "Your attacks are a row weaker. Once more and you are Pinned." }

[[fire.suppression]]
name = { ru = "Зажат", en = "Pinned" }
text.ru = "Атаки слабее на две строки, и ещё на одну за каждый повтор. С места сдвинет только чужая помощь или ход «Заставь себя»."
text.en = "Attacks are two rows weaker, and one more for each repeat. Only help or Push Yourself gets you moving."

[fire.factors.concealed]
name = { ru = "Затаился", en = "Hiding" }
text = { ru = "Цель плохо видно. В драке не действует.", en = "The target is hard to see. No use in a brawl." }
rows = -1
on = "target"
weapons = ["firearm", "other"]

[fire.factors.moving]
name = { ru = "Перемещение", en = "Moving" }
text = { ru = "Кто-то из двоих быстро движется.", en = "One of the two is moving fast." }
rows = -1
on = "either"

[fire.factors.ambush]
name = { ru = "Засада", en = "Ambush" }
text = { ru = "Только на один ход.", en = "For one turn only." }
rows = 1
on = "attacker"
lasts = "turn"

[fire.factors.crossfire]
name = { ru = "Перекрёстный огонь", en = "Crossfire" }
text = { ru = "По цели бьют с разных сторон.", en = "The target takes fire from more than one side." }
rows = 1
on = "target"

[fire.factors.smoke]
name = { ru = "В дыму", en = "In smoke" }
text = { ru = "Мешает только огнестрелу.", en = "It hinders firearms only." }
rows = -2
on = "either"
weapons = ["firearm"]

[fire.factors.flashed]
name = { ru = "Ослеплён", en = "Flashed" }
text = { ru = "Один ход цель не видит, не слышит и не защищается.", en = "For a turn the target cannot see, hear or defend." }
rows = 2
on = "target"
lasts = "turn"
helpless = true

[fire.factors.attacking_stance]
name = { ru = "Атакующая стойка", en = "Attacking stance" }
text = { ru = "В драке сильнее бьёшь и ты, и тебя.", en = "In a brawl you hit harder, and so do they." }
rows = 1
on = "both"
weapons = ["melee"]
exclusive = "stance"

[fire.factors.defensive_stance]
name = { ru = "Оборонительная стойка", en = "Defensive stance" }
text = { ru = "В драке слабее бьёшь и ты, и тебя.", en = "In a brawl you hit softer, and so do they." }
rows = -1
on = "both"
weapons = ["melee"]
exclusive = "stance"

[fire.ranges]
point_blank = { name = { ru = "Вплотную", en = "Point-blank" }, text = { ru = "0–3 м", en = "0–3 m" } }
close = { name = { ru = "Близко", en = "Close" }, text = { ru = "4–20 м", en = "4–20 m" } }
near = { name = { ru = "Поблизости", en = "Near" }, text = { ru = "21–80 м", en = "21–80 m" } }
far = { name = { ru = "Далеко", en = "Far" }, text = { ru = "81–250 м", en = "81–250 m" } }
extreme = { name = { ru = "Экстремально", en = "Extreme" }, text = { ru = "251–500 м", en = "251–500 m" } }

# ---------------------------------------------------------------- Tags

[tags.legal]
name = { ru = "Легальное", en = "Legal" }
text = { ru = "Бумаги в порядке, полиции придраться не к чему.", en = "The papers are in order, and the police have nothing on it." }

[tags.ap]
name = "AP"
text = { ru = "Бронебойное: берёт бронированный транспорт.", en = "Armour-piercing: it can harm an armoured vehicle." }
pierces = true

[tags.non_lethal]
name = { ru = "Нелетальное", en = "Non-lethal" }
text = { ru = "Убивает, только если так решит мастер.", en = "It kills only if the GM so rules." }
lethal = false

[tags.blunt]
name = { ru = "Дробящее", en = "Blunt" }
text = { ru = "Раны от него — ушибы и сломанные кости.", en = "Its wounds are bruises and broken bones." }
shown_with_harm = true

[tags.shock]
name = { ru = "Шоковое", en = "Shock" }
text.ru = "Стресса не наносит. После раны бросается 2d6: на 7+ цель обезврежена."
text.en = "It deals no stress. After a wound, roll 2d6: on 7+ the target is incapacitated."
stress = false
lethal = false
on_wound = [{ do = "move", move = "shock_check" }]

[tags.optics]
name = { ru = "Оптика", en = "Optics" }
text = { ru = "+1 VOF на дистанциях Далеко и Экстремально.", en = "+1 VOF at Far and Extreme." }
rows = 1
ranges = ["far", "extreme"]

[tags.incendiary]
name = { ru = "Поджигающее", en = "Incendiary" }
text = { ru = "Цель загорается; огонь может перекинуться дальше.", en = "The target catches fire, and the fire may spread." }
on_hit = [{ do = "condition", who = "target", condition = "burning" }]

[tags.single_use]
name = { ru = "Одноразовое", en = "Single-use" }
text = { ru = "После атаки пропадает с листа.", en = "It leaves the sheet after one attack." }
single_use = true

[tags.quick]
name = { ru = "Быстрое", en = "Quick" }
text = { ru = "В споре «кто успел раньше» побеждает его владелец.", en = "Its owner wins any question of who was first." }

[tags.rapid]
name = { ru = "Скорострельное", en = "Rapid" }
text = { ru = "+1d за 1 Снаряжение.", en = "+1d for 1 Gear." }
mode = { name = { ru = "Беглый огонь", en = "Rapid fire" }, cost = { gear = 1 }, dice = 1 }

[tags.area]
name = { ru = "По площади", en = "Area" }
text = { ru = "Достаётся каждому в зоне, своим тоже.", en = "Everyone in the zone is hit, friends included." }
area = true

[tags.burst]
name = { ru = "Очередью", en = "Burst" }
text.ru = "+2d за 1 Снаряжение: по всем перед стволом, по строке Случайный."
text.en = "+2d for 1 Gear, against everyone in front of the muzzle, on the Incidental row."
mode = { name = { ru = "Очередь", en = "Burst" }, cost = { gear = 1 }, dice = 2, row = "incidental", area = true }

# ---------------------------------------------------------------- Weapons

[weapons.knuckles]
name = { ru = "Кастет, цепь, палка", en = "Knuckles, chain, stick" }
kind = "melee"
damage = 1
ranges = ["point_blank"]
only_in_range = true
tags = ["quick", "non_lethal"]

[weapons.knife]
name = { ru = "Нож", en = "Knife" }
kind = "melee"
damage = 2
ranges = ["point_blank"]
only_in_range = true
tags = ["quick"]

[weapons.bat]
name = { ru = "Бита, кувалда", en = "Bat, sledge" }
kind = "melee"
damage = 2
ranges = ["point_blank"]
only_in_range = true
tags = ["non_lethal"]

[weapons.pistol]
name = { ru = "Пистолет", en = "Pistol" }
damage = 2
ranges = ["point_blank", "close"]
tags = ["quick"]

[weapons.carbine]
name = { ru = "Карабин", en = "Carbine" }
text = { ru = "Вроде M16.", en = "An M16 or the like." }
damage = 2
ranges = ["near"]
tags = ["rapid"]

[weapons.battle_rifle]
name = { ru = "Боевая винтовка", en = "Battle rifle" }
text = { ru = "Вроде АК-47. Если поставлен прицел, добавь тег Оптика.", en = "An AK-47 or the like. With a scope fitted, add the Optics tag." }
damage = 3
ranges = ["near", "far"]
tags = ["rapid"]

[weapons.heavy_rifle]
name = { ru = "Крупнокалиберная винтовка", en = "Heavy rifle" }
text = { ru = "Вроде Barrett M82A1.", en = "A Barrett M82A1 or the like." }
damage = 4
ranges = ["far", "extreme"]
tags = ["optics", "ap"]

[weapons.smg]
name = { ru = "Пистолет-пулемёт", en = "SMG" }
damage = 2
ranges = ["close", "near"]
tags = ["rapid", "quick"]

[weapons.shotgun]
name = { ru = "Дробовик", en = "Shotgun" }
damage = 3
ranges = ["point_blank", "close"]
tags = ["area"]

[weapons.frag_grenade]
name = { ru = "Осколочная граната", en = "Frag grenade" }
kind = "other"
damage = 6
outer_damage = 4
ranges = ["close", "near"]
tags = ["area"]

[weapons.smoke_grenade]
name = { ru = "Дымовая граната", en = "Smoke grenade" }
text = { ru = "Урона нет. Огнестрел в дыму теряет 2 VOF.", en = "No damage. Firearms lose 2 VOF in the smoke." }
kind = "other"
tags = ["area"]
effects = [{ do = "position", who = "target", factor = "smoke" }]

[weapons.flashbang]
name = { ru = "Светошумовая граната", en = "Flashbang" }
text = { ru = "Урона нет. Один ход атаки по ослеплённым получают +2 VOF.", en = "No damage. For a turn, attacks on those caught gain 2 VOF." }
kind = "other"
tags = ["area"]
effects = [{ do = "position", who = "target", factor = "flashed" }]

[weapons.rocket_launcher]
name = { ru = "Ракетница", en = "Rocket launcher" }
kind = "other"
damage = 6
ranges = ["near", "far"]
tags = ["incendiary", "area"]

[weapons.flamethrower]
name = { ru = "Огнемёт", en = "Flamethrower" }
kind = "other"
damage = 4
ranges = ["point_blank", "close", "near"]
tags = ["incendiary"]

[weapons.taser]
name = { ru = "Тазер", en = "Taser" }
kind = "other"
damage = 0
ranges = ["point_blank", "close", "near"]
only_in_range = true
tags = ["shock"]

[weapons.fists]
name = { ru = "Кулаки", en = "Fists" }
text = { ru = "Своих кубов нет: только те, что дал ход.", en = "No dice of their own, only those from the move." }
kind = "melee"
damage = 0
ranges = ["point_blank"]
only_in_range = true
tags = ["non_lethal"]
innate = true

# ---------------------------------------------------------------- NPCs and vehicles

[units]
text.ru = "Клуб, чужие банды и одиночки. Проверок они не делают, бросают только урон. Когда НПЦ выбыл, решает мастер; по желанию он заводит шкалу."
text.en = "The club, rival gangs and loners. They make no checks and roll only damage. The GM judges when an NPC is out, with a track if that helps."
tracked = false

[vehicles]
text.ru = "Рана даёт транспорту серьёзное состояние, стресс — незначительное. Счёт раздельный: транспорт встаёт, когда состояний одного вида больше прочности. Броню берёт только AP."
text.en = "A wound gives a vehicle a serious condition, and stress a minor one. They are counted apart: it stops when either count exceeds its durability. Only AP harms armour."
durability = 2
own_durability = true
heavy = { name = { ru = "Серьёзные состояния", en = "Serious conditions" }, outcome = { ru = "Уничтожен", en = "Destroyed" } }
light = { name = { ru = "Незначительные состояния", en = "Minor conditions" }, outcome = { ru = "Не на ходу", en = "Disabled" } }

[presets.club]
name = { ru = "Братва из клуба", en = "The club''s riders" }
weapons = ["knuckles", "pistol"]
starter = true

[presets.rival_biker]
name = { ru = "Чужой байкер", en = "Rival biker" }
weapons = ["knife", "pistol"]
starter = true

[presets.bouncer]
name = { ru = "Вышибала", en = "Bouncer" }
weapons = ["bat"]
starter = true

[presets.barman]
name = { ru = "Бармен", en = "Barman" }
weapons = ["shotgun"]
starter = true

[presets.cop]
name = { ru = "Патрульный", en = "Patrol officer" }
weapons = ["pistol", "taser"]
starter = true

[presets.swat]
name = { ru = "Спецназ", en = "SWAT team" }
grade = "elite"
weapons = ["smg", "carbine", "flashbang"]
starter = true

[presets.bike]
name = { ru = "Байк", en = "Bike" }
kind = "vehicle"
durability = 2
starter = true

[presets.car]
name = { ru = "Легковушка", en = "Car" }
kind = "vehicle"
durability = 3
starter = true

[presets.van]
name = { ru = "Фургон", en = "Van" }
kind = "vehicle"
durability = 4
starter = true

[presets.armoured_van]
name = { ru = "Бронефургон", en = "Armoured van" }
kind = "vehicle"
armour = 0
durability = 5
starter = true

# ---------------------------------------------------------------- Moves

[groups]
ride = { ru = "Стальной конь", en = "Steel horse" }
combat = { ru = "Боевые ходы", en = "Combat" }
support = { ru = "Поддержка", en = "Support" }
rest = { ru = "Передышка", en = "Time off" }
social = { ru = "В социуме", en = "Among people" }
other = { ru = "Прочее", en = "Other" }

[moves.floor_it]
name = { ru = "По газам!", en = "Floor It!" }
text = { ru = "Ты выжимаешь из мотора всё, чтобы догнать или оторваться.", en = "You wring all you can from the engine, to catch up or get away." }
group = "ride"
target = { kind = "foe", optional = true }
roll.stats = { skill = "" }
bands.hit.text = { ru = "Сдвинь дистанцию на шаг в любую сторону. Вплотную открывается таран.", en = "Shift the range a step either way. At Point-blank you can ram." }
bands.hit.effects = [{ do = "distance", closest = "attack_vehicle" }]
bands.partial.text = { ru = "Дистанцию сдвинуть можно, но байк получает незначительное состояние.", en = "You may shift the range, but your bike takes a minor condition." }
bands.partial.effects = [{ do = "dent", light = 1 }, { do = "distance", closest = "attack_vehicle" }]

[moves.attack_vehicle]
name = { ru = "Атаковать транспорт", en = "Attack a Vehicle" }
text = { ru = "Твоя цель — чужая машина или байк. Против брони нужен тег AP.", en = "You go for someone''s car or bike. Armour calls for the AP tag." }
group = "ride"
target = { kind = "vehicle", optional = true }
roll.stats = { battle = "" }
bands.hit.text = { ru = "Выбери способ, а мастер добавит особый эффект.", en = "Choose how, and the GM adds a special effect." }
bands.hit.effects = [
  { do = "pick", at_least = 1 },
  { do = "tell", prompt = { ru = "Какой особый эффект даёт атака?", en = "What special effect does the attack have?" } },
]
bands.partial.text = { ru = "Выбери способ.", en = "Choose how." }
bands.partial.effects = [{ do = "pick", at_least = 1 }]

[moves.attack_vehicle.options.shoot]
name = { ru = "Выстрелить", en = "Shoot" }
text = { ru = "Урон оружия превращается в состояния транспорта.", en = "Your weapon''s damage becomes the vehicle''s conditions." }
effects = [{ do = "attack", ranged = true }]

[moves.attack_vehicle.options.ram]
name = { ru = "Таранить", en = "Ram" }
text = { ru = "Кубы назначает мастер, сравнив вес и тип машин.", en = "The GM sets the dice from the two vehicles'' weight and type." }
effects = [{ do = "attack", damage = 2 }]

[moves.attack_vehicle.options.seize]
name = { ru = "Завладеть", en = "Seize" }
text = { ru = "Ты перескакиваешь на борт. За руль ещё придётся побороться.", en = "You leap aboard. The wheel is still to be fought for." }
effects = [{ do = "note", text = { ru = "На борту. Дальше решат новые проверки.", en = "Aboard. Further checks decide the rest." } }]

[moves.shoot]
name = { ru = "Пушки, автоматы и гранаты", en = "Guns, Rifles and Grenades" }
text = { ru = "Ты открываешь огонь или бросаешь гранату.", en = "You open fire or throw a grenade." }
group = "combat"
target = { kind = "foe", optional = true }
declare = [{ do = "aim" }]
roll.stats = { battle = "" }
bands.hit.text = { ru = "Попадание: урон оружия и ещё 1d.", en = "A hit: the weapon''s damage and 1d more." }
bands.hit.effects = [{ do = "attack", dice = 1 }]
bands.partial.text = { ru = "Попадание: урон оружия.", en = "A hit: the weapon''s damage." }
bands.partial.effects = [{ do = "attack" }]

[moves.brawl]
name = { ru = "Кулаки, цепи и биты", en = "Fists, Chains and Bats" }
text.ru = "Рукопашная, с оружием или без. Только Вплотную; укрытие и маскировка тут не спасают."
text.en = "Hand to hand, armed or not. Point-blank only; cover and hiding count for nothing."
group = "combat"
target = { kind = "foe", optional = true }
declare = [{ do = "aim", melee = true }]
roll.stats = { battle = "" }
bands.hit.text = { ru = "2d и кубы оружия.", en = "2d and the weapon''s dice." }
bands.hit.effects = [{ do = "attack", dice = 2 }]
bands.partial.text = { ru = "1d и кубы оружия.", en = "1d and the weapon''s dice." }
bands.partial.effects = [{ do = "attack", dice = 1 }]

[moves.assault]
name = { ru = "Штурм", en = "Assault" }
text = { ru = "Ты идёшь на позицию врага, чтобы переломить бой.", en = "You storm the enemy''s position to turn the fight." }
group = "combat"
target = { kind = "foe", optional = true }
cost = { gear = 1 }
roll.stats = { battle = "" }
bands.hit.text = { ru = "Ты прорываешься и наносишь урон. Мастер выбирает, чем это кончилось.", en = "You break through and deal damage. The GM picks how it ends." }
bands.hit.effects = [{ do = "attack" }, { do = "pick", by = "gm", at_least = 1 }]
bands.partial.text = { ru = "Ты прорываешься и наносишь урон.", en = "You break through and deal damage." }
bands.partial.effects = [{ do = "attack" }]
options.flees.name = { ru = "Враг бежит", en = "The enemy runs" }
options.surrenders.name = { ru = "Враг сдаётся", en = "The enemy surrenders" }
options.position.name = { ru = "Выгодная позиция за тобой", en = "The better position is yours" }

[moves.covering_fire]
name = { ru = "Прикрывать огнём", en = "Covering Fire" }
text = { ru = "Ты не даёшь врагу поднять голову, пока свои делают дело.", en = "You keep the enemy''s heads down while your people get on with it." }
group = "combat"
target = { kind = "foe", optional = true }
roll.stats = { battle = "" }
bands.hit.text.ru = "Урон с −1 VOF, мастер выбирает состояние врага. Союзникам +1 к следующему ходу в этой сцене."
bands.hit.text.en = "Damage at −1 VOF, and the GM picks the enemy''s state. Allies take +1 to their next move in this scene."
bands.hit.effects = [
  { do = "attack", rows = -1, ranged = true },
  { do = "pick", by = "gm", at_least = 1 },
  { do = "forward", who = "allies", scene = true },
]
bands.partial.text = { ru = "Урон с −1 VOF, мастер выбирает состояние врага.", en = "Damage at −1 VOF, and the GM picks the enemy''s state." }
bands.partial.effects = [{ do = "attack", rows = -1, ranged = true }, { do = "pick", by = "gm", at_least = 1 }]

[moves.covering_fire.options.under_fire]
name = { ru = "Враг Под огнём", en = "The enemy is Under Fire" }
effects = [{ do = "suppress" }]

[moves.covering_fire.options.pinned]
name = { ru = "Враг Зажат, но укрылся", en = "The enemy is Pinned, but in cover" }
effects = [{ do = "suppress", at_least = 2 }, { do = "position", who = "target", cover = 1 }]

[moves.take_cover]
name = { ru = "В укрытие!", en = "Take Cover!" }
text.ru = "По тебе стреляют, и ты ныряешь куда придётся. Успех защищает уже от этого выстрела."
text.en = "The shooting starts and you dive for whatever is there. Success counts against this very shot."
group = "combat"
cost = { gear = 1 }
roll.stats = { resolve = "" }
bands.hit.text = { ru = "Укройся, затаись или то и другое. Ты Под огнём.", en = "Get behind cover, hide, or both. You are Under Fire." }
bands.hit.effects = [
  { do = "suppress", who = "actor", at_least = 1 },
  { do = "position", ask = "actor", factor = "concealed" },
]
bands.partial.text = { ru = "Укройся, затаись или то и другое. Ты Зажат.", en = "Get behind cover, hide, or both. You are Pinned." }
bands.partial.effects = [
  { do = "suppress", who = "actor", at_least = 2 },
  { do = "position", ask = "actor", factor = "concealed" },
]

[moves.push_yourself]
name = { ru = "Заставь себя", en = "Push Yourself" }
text.ru = "Больно, страшно или тошно, а делать надо. Успех снимает Под огнём и Зажат."
text.en = "It hurts, it scares you or it sickens you, and it must be done. Success clears Under Fire and Pinned."
group = "combat"
roll.stats = { resolve = "" }
bands.hit.text = { ru = "Ты берёшь себя в руки.", en = "You master yourself." }
bands.hit.effects = [{ do = "suppress", who = "actor", clear = true }]
bands.partial.text = { ru = "Справляешься, но окольным путём. Расскажи каким; цену назовёт мастер.", en = "You manage by a side road. Say which; the GM names the cost." }
bands.partial.effects = [
  { do = "suppress", who = "actor", clear = true },
  { do = "tell", by = "actor", prompt = { ru = "Как ты увиливаешь и почему?", en = "How do you dodge it, and why?" } },
  { do = "price", prompt = { ru = "Какова цена: время, неприятности, авторитет, стресс?", en = "What is the cost: time, trouble, standing, stress?" } },
]

[moves.battle_action]
name = { ru = "Боевое действие", en = "Battle Action" }
text = { ru = "Дерзкий приём в бою, для которого нет своего хода.", en = "A bold stroke in a fight that has no move of its own." }
group = "combat"
roll.stats.battle = { ru = "силой и напором", en = "by force and fury" }
roll.stats.skill = { ru = "головой и сноровкой", en = "by wits and craft" }
roll.stats.luck = { ru = "на авось", en = "on a prayer" }
bands.hit.text = { ru = "Всё вышло.", en = "It works." }
bands.partial.text = { ru = "Вышло, но ты подставился, и условия ставит мастер.", en = "It works, but leaves you exposed, and the GM sets the terms." }
bands.partial.effects = [
  { do = "price", prompt = { ru = "Предложи результат поскромнее, плохую сделку или дилемму.", en = "Offer a lesser result, a poor deal or a dilemma." } },
]

[moves.assess]
name = { ru = "Оценить ситуацию", en = "Assess" }
text = { ru = "Ты осматриваешься и соображаешь, что к чему. Вопрос задаётся до броска.", en = "You look around and size things up. Ask before you roll." }
group = "support"
question = { ru = "Что ты хочешь узнать?", en = "What do you want to know?" }
roll.stats = { skill = "" }
bands.hit.text = { ru = "Узнаёшь всё и можешь спросить ещё пару раз.", en = "You learn it all, and may ask a couple more." }
bands.hit.effects = [{ do = "tell", prompt = { ru = "Ответь подробно.", en = "Answer in full." } }]
bands.partial.text = { ru = "Узнаёшь главное, без подробностей.", en = "You learn the gist, with no detail." }
bands.partial.effects = [{ do = "tell", prompt = { ru = "Ответь коротко.", en = "Answer briefly." } }]
bands.miss.text = { ru = "Узнаёшь правду, но не всю.", en = "You learn the truth, but not all of it." }
bands.miss.effects = [{ do = "tell", prompt = { ru = "Не лги, но утаи часть.", en = "Tell no lie, but hold something back." } }]

[moves.rally]
name = { ru = "Собрать всех", en = "Rally" }
text = { ru = "Перед дракой ты говоришь своим нужные слова.", en = "Before a clash, you tell your people what they need to hear." }
group = "support"
roll.stats = { leadership = "" }
bands.hit.text = { ru = "Раздай товарищам три напутствия.", en = "Hand three of these to your comrades." }
bands.hit.effects = [{ do = "pick", count = 3, repeat = true }]
bands.partial.text = { ru = "Дай товарищу одно напутствие.", en = "Hand one of these to a comrade." }
bands.partial.effects = [{ do = "pick", repeat = true }]

[moves.rally.options.tough]
name = { ru = "Осторожнее там!", en = "Watch yourself!" }
text = { ru = "+1 Стойкость", en = "+1 Toughness" }
comrade = true
effects = [{ do = "counter", who = "target", counter = "tough" }]

[moves.rally.options.grit]
name = { ru = "Ты сделаешь это!", en = "You can do it!" }
text = { ru = "+1 Выдержка", en = "+1 Grit" }
comrade = true
effects = [{ do = "counter", who = "target", counter = "grit" }]

[moves.rally.options.gear]
name = { ru = "Береги патроны!", en = "Save your ammo!" }
text = { ru = "+1 Снаряжение", en = "+1 Gear" }
comrade = true
effects = [{ do = "counter", who = "target", counter = "gear" }]

[moves.help]
name = { ru = "Помочь", en = "Help" }
text = { ru = "Ты подставляешь плечо товарищу. К броску прибавляется твоя Связь с ним.", en = "You back a comrade up. Your Bond with them is added to the roll." }
group = "support"
target = { kind = "comrade" }
roll = { add = "bond", can_be_helped = false }

[moves.help.ways.roll]
name = { ru = "Помочь с броском", en = "Help with a roll" }
text = { ru = "Можно и после кубов, пока результат не закреплён.", en = "Even after the dice, until the result is settled." }
bands.hit.text = { ru = "Товарищу +1.", en = "They take +1." }
bands.hit.effects = [{ do = "assist" }]
bands.partial.text = { ru = "Товарищу +1, но его неприятности станут и твоими.", en = "They take +1, but their trouble becomes yours too." }
bands.partial.effects = [
  { do = "assist" },
  { do = "price", prompt = { ru = "Какая доля неприятностей достаётся помощнику?", en = "What share of the trouble falls on the helper?" } },
]

[moves.help.ways.trouble]
name = { ru = "Выручить из беды", en = "Help someone in trouble" }
text = { ru = "Приносит 1 опыт при любом броске.", en = "It earns 1 XP whatever the dice show." }
before = [{ do = "counter", counter = "xp" }]
bands.hit.text = { ru = "Выбери, чем помочь.", en = "Choose how you help." }
bands.hit.effects = [{ do = "pick" }]
bands.partial.text = { ru = "Выбери, чем помочь.", en = "Choose how you help." }
bands.partial.effects = [{ do = "pick" }]

[moves.help.options.condition]
name = { ru = "Снять состояние", en = "Remove a condition" }
effects = [{ do = "heal", who = "target", remedies = ["condition"] }]

[moves.help.options.stabilise]
name = { ru = "Стабилизировать", en = "Stabilise" }
effects = [{ do = "heal", who = "target", remedies = ["stabilise"] }]

[moves.help.options.stress]
name = { ru = "Снять 1 стресс", en = "Remove 1 stress" }
text = { ru = "Критический тоже.", en = "A critical one too." }
effects = [{ do = "heal", who = "target", remedies = ["critical_stress", "stress"] }]

[moves.help.options.medic]
name = { ru = "Медик! Обработать критическую рану", en = "Medic! Treat a critical wound" }
text = { ru = "Она становится обычной.", en = "It becomes an ordinary one." }
perk = "medic"
effects = [{ do = "heal", who = "target", remedies = ["critical_wound"] }]

[moves.blow_off_steam]
name = { ru = "Выпустить пар", en = "Blow Off Steam" }
text.ru = "Раз за передышку ты спускаешь деньги в своё удовольствие. Каждый бакс даёт +1 к броску, до +3."
text.en = "Once a rest, you blow money on a good time. Each dollar adds 1 to the roll, up to +3."
group = "rest"
once = "rest"
question = { ru = "Как ты отдыхаешь?", en = "How do you unwind?" }
roll.stake = { counter = "cash", most = 5, cap = 3 }
bands.hit.text = { ru = "Выбери два пункта.", en = "Pick two." }
bands.hit.effects = [{ do = "pick", count = 2 }]
bands.partial.text = { ru = "Выбери один пункт.", en = "Pick one." }
bands.partial.effects = [{ do = "pick" }]
bands.miss.text = { ru = "Деньги ушли впустую, и только.", en = "The money is gone, and that is the worst of it." }

[moves.blow_off_steam.options.bond]
name = { ru = "+1 Связь с товарищем", en = "+1 Bond with a comrade" }
text = { ru = "Он вправе ответить тем же.", en = "They may return it." }
comrade = true
effects = [{ do = "bond", mutual = true }]

[moves.blow_off_steam.options.wound]
name = { ru = "Залечить 1 рану", en = "Heal 1 wound" }
effects = [{ do = "heal", remedies = ["wound"] }]

[moves.blow_off_steam.options.stress]
name = { ru = "Снять 1 стресс", en = "Remove 1 stress" }
effects = [{ do = "heal", remedies = ["stress"] }]

[moves.scrounge]
name = { ru = "В поисках наживы", en = "Scrounge" }
text.ru = "Ты шаришь вокруг в надежде на добычу: Снаряжение или баксы, чаще всего 1–3."
text.en = "You poke around for a haul: Gear or cash, most often 1 to 3."
group = "rest"
roll.stats = { luck = "" }
bands.hit.text = { ru = "Добыча твоя. Выбери два пункта.", en = "You get a haul. Pick two." }
bands.hit.effects = [{ do = "pick", count = 2 }, { do = "loot", counters = ["gear", "cash"], jackpot = "jackpot" }]
bands.partial.text = { ru = "Добыча твоя. Выбери один пункт.", en = "You get a haul. Pick one." }
bands.partial.effects = [{ do = "pick" }, { do = "loot", counters = ["gear", "cash"], jackpot = "jackpot" }]
options.quickly.name = { ru = "Быстро", en = "Quickly" }
options.safely.name = { ru = "Без неприятностей", en = "With no trouble" }
options.jackpot.name = { ru = "Джекпот: сразу 6", en = "Jackpot: a full 6" }

[moves.insist]
name = { ru = "Настоять", en = "Insist" }
text.ru = "Ты давишь, чтобы вышло по-твоему. Персонаж игрока может упереться ценой стресса."
text.en = "You lean on someone to have it your way. A player''s character can dig in, at a cost in stress."
group = "social"
target = { kind = "anyone", optional = true }
roll.stats = { leadership = "" }
bands.hit.text = { ru = "Будет по-твоему. Отказ стоит 2 стресса.", en = "You have your way. Refusing costs 2 stress." }
bands.hit.effects = [{ do = "pick", by = "target", at_least = 1, among = ["obey", "resist_hard"], players_only = true }]
bands.partial.text = { ru = "Будет по-твоему. Отказ стоит 1 стресс.", en = "You have your way. Refusing costs 1 stress." }
bands.partial.effects = [{ do = "pick", by = "target", at_least = 1, among = ["obey", "resist"], players_only = true }]
options.obey.name = { ru = "Уступить", en = "Give in" }
options.resist.name = { ru = "Упереться: 1 стресс", en = "Dig in: 1 stress" }
options.resist.effects = [{ do = "harm", who = "target", stress = 1 }]
options.resist_hard.name = { ru = "Упереться: 2 стресса", en = "Dig in: 2 stress" }
options.resist_hard.effects = [{ do = "harm", who = "target", stress = 2 }]

[moves.right_person]
name = { ru = "Нужный человек", en = "The Right Person" }
text.ru = "Ты ищешь того, кто всё уладит. Вместо Лидерства можно бросить на потраченные $1–3."
text.en = "You look for someone who can fix things. You may roll on $1–3 spent in place of Leadership."
group = "social"
roll.stats = { leadership = "" }
roll.stake = { counter = "cash", most = 3, cap = 3 }
bands.hit.text = { ru = "Такой человек есть.", en = "There is such a person." }
bands.partial.text = { ru = "Человек есть, но с оговоркой на выбор мастера.", en = "There is, with a catch of the GM''s choosing." }
bands.partial.effects = [{ do = "pick", by = "gm", at_least = 1 }]

[moves.right_person.options.pay_more]
name = { ru = "Это обойдётся дороже", en = "It will cost more" }
effects = [{ do = "price", prompt = { ru = "Сколько придётся доплатить?", en = "How much more?" } }]

[moves.right_person.options.almost]
name = { ru = "Не совсем тот", en = "Not quite the one" }
text = { ru = "Умеет меньше, сделает не всё или не вовремя сорвётся.", en = "Less able, good for only part of it, or likely to fold." }

[moves.right_person.options.bad_blood]
name = { ru = "Между вами старая ссора", en = "There is bad blood" }
text = { ru = "Разговор будет тяжёлым.", en = "The talk will be a hard one." }

[moves.legal]
name = { ru = "Юридические тонкости", en = "Legal Niceties" }
text = { ru = "Ты выправляешь бумаги или гасишь дело, пока оно не дошло до судьи.", en = "You fix the papers, or bury a case before it reaches a judge." }
group = "social"
shows_tag = "legal"
roll.stats = { luck = "" }
bands.hit.text = { ru = "Дело закрыто.", en = "The matter is closed." }
bands.partial.text = { ru = "Дело закрыто за $1.", en = "The matter is closed, for $1." }
bands.partial.effects = [{ do = "pay", counter = "cash" }]
bands.miss.text = { ru = "Легко отделаться не выйдет.", en = "You will not get off lightly." }

[moves.gang]
name = { ru = "Братва", en = "The Gang" }
text = { ru = "Твои люди разбираются с делом без тебя.", en = "Your people handle something without you." }
group = "social"
target = { kind = "unit", optional = true }
roll.stats.battle = { ru = "бой на равных", en = "an even fight" }
roll.stats.resolve = { ru = "штурм против превосходящих сил", en = "storming a stronger foe" }
roll.stats.skill = { ru = "тихая работа", en = "quiet work" }
roll.stats.leadership = { ru = "рискованные переговоры", en = "risky talks" }
roll.stats.luck = { ru = "надежда только на чудо", en = "nothing left but hope" }
bands.hit.text = { ru = "Они справились.", en = "They pull it off." }
bands.partial.text = { ru = "Справились, но возможны раненые и убитые.", en = "They pull it off, perhaps with wounded or dead." }
bands.partial.effects = [{ do = "tell", prompt = { ru = "Кому из братвы досталось?", en = "Who in the gang paid for it?" } }]

# ---------------------------------------------------------------- Procedures

[procedures.stat_roll]
name = { ru = "Бросок на показатель", en = "Stat roll" }
text = { ru = "Для тупика, из которого не выводит ни один ход.", en = "For a deadlock that no move resolves." }
group = "other"
roll.stats = { battle = "", resolve = "", skill = "", leadership = "", luck = "" }
bands.hit.text = { ru = "Успех.", en = "Success." }
bands.partial.text = { ru = "Успех с осложнением.", en = "Success, with a complication." }

[procedures.enlist]
name = { ru = "Вступить в клуб", en = "Join the club" }
text = { ru = "Профиль, перк, оружие и 1d6 баксов.", en = "A profile, a perk, a weapon and 1d6 dollars." }
listed = false
action = false
once = "ever"
before = [{ do = "playbook", equip = true }, { do = "counter", counter = "cash", dice = 1 }]

[procedures.change_playbook]
name = { ru = "Сменить профиль", en = "Change profile" }
text = { ru = "Прибавки старого профиля заменяются прибавками нового.", en = "What the old profile gave is replaced by what the new one gives." }
group = "other"
action = false
before = [{ do = "playbook" }]

[procedures.advance]
name = { ru = "Взять развитие", en = "Take an advance" }
text = { ru = "Обменяй 5 опыта на пункт из списка.", en = "Trade 5 XP for an item on the list." }
group = "other"
action = false
before = [{ do = "advance" }]

[procedures.buy]
name = { ru = "Купить", en = "Buy" }
text = { ru = "Снаряжение идёт по $1. На остальное цену назначает мастер.", en = "Gear is $1 a point. The GM prices everything else." }
group = "rest"
action = false
before = [{ do = "shop", money = "cash", prices = { gear = 1 } }]

[procedures.give]
name = { ru = "Передать или потратить", en = "Give or spend" }
text = { ru = "Отдай товарищу баксы или Снаряжение либо просто потрать их.", en = "Hand cash or Gear to a comrade, or just spend it." }
group = "rest"
action = false
target = { kind = "comrade", optional = true }
before = [{ do = "give", counters = ["cash", "gear"] }]

[procedures.repair]
name = { ru = "Ремонт", en = "Repair" }
text = { ru = "Сними состояния с транспорта. Цену в баксах и Снаряжении назначает мастер.", en = "Clear a vehicle''s conditions. The GM sets the price in cash and Gear." }
group = "ride"
action = false
target = { kind = "vehicle" }
before = [{ do = "repair", counters = ["cash", "gear"] }]

[procedures.put_out]
name = { ru = "Сбить пламя", en = "Put out the fire" }
text = { ru = "Ты бросаешь всё и тушишь себя.", en = "You drop everything and put yourself out." }
group = "other"
actors = ["character", "unit", "vehicle"]
before = [{ do = "condition", condition = "burning", on = false }]

[procedures.burn]
name = { ru = "Горение", en = "Burning" }
text = { ru = "Огонь наносит урон, который назначит мастер.", en = "The fire deals what harm the GM says." }
actors = ["character", "unit", "vehicle"]
listed = false
action = false
before = [{ do = "harm", wounds = 1, ask = true }]

[procedures.shock_check]
name = { ru = "Проверка на шок", en = "Shock check" }
text = { ru = "Чистые 2d6 после раны от шокового оружия.", en = "A bare 2d6 after a wound from a shock weapon." }
actors = ["character", "unit", "vehicle"]
listed = false
action = false
target = { kind = "anyone", optional = true }
roll = { miss_xp = false, takes_bonuses = false, can_be_helped = false }
bands.hit.text = { ru = "Цель обезврежена.", en = "The target is incapacitated." }
bands.hit.effects = [{ do = "condition", who = "target", condition = "stunned" }]
bands.partial.text = { ru = "Цель обезврежена.", en = "The target is incapacitated." }
bands.partial.effects = [{ do = "condition", who = "target", condition = "stunned" }]
bands.miss.text = { ru = "Цель устояла.", en = "The target stays up." }

[procedures.npc_attack]
name = { ru = "Атака НПЦ", en = "NPC attack" }
text = { ru = "Без проверки: сразу кубы урона.", en = "No check: straight to the damage dice." }
group = "combat"
actors = ["character", "unit", "vehicle"]
gm_only = true
target = { kind = "foe", optional = true }
before = [{ do = "attack" }]

[procedures.ignore]
name = { ru = "Не помог товарищу", en = "Failed to help" }
text.ru = "Мог выручить и не стал: стресс по величине своей Связи, а Связи обоих падают до нуля."
text.en = "You could have helped and did not: stress equal to your Bond, and both Bonds drop to zero."
group = "other"
gm_only = true
action = false
target = { kind = "comrade" }
before = [{ do = "harm", bond_stress = true }, { do = "bond", of = "both", zero = true }]

[procedures.death]
name = { ru = "Смерть", en = "Death" }
text = { ru = "Мастер подтверждает гибель персонажа.", en = "The GM confirms that a character has died." }
group = "other"
gm_only = true
action = false
before = [{ do = "die" }]

[procedures.new_rest]
name = { ru = "Объявить передышку", en = "Call a rest" }
text = { ru = "Каждый снова может Выпустить пар.", en = "Everyone can Blow Off Steam again." }
group = "rest"
actors = []
action = false
before = [{ do = "new_rest" }]

[procedures.refill]
name = { ru = "Восполнить Стойкость и Выдержку", en = "Refill Toughness and Grit" }
text = { ru = "У всех персонажей запасы возвращаются к базовым.", en = "Every character''s pools return to their base." }
group = "rest"
actors = []
action = false
before = [{ do = "refill" }]

[procedures.field_fix]
name = { ru = "Ремонт на обочине", en = "Roadside fix" }
text = { ru = "Проволока, изолента и крепкое слово.", en = "Wire, tape and bad language." }
starter = true
group = "ride"
perk = "wrench"
target = { kind = "vehicle" }
roll.stats = { skill = "" }
bands.hit.text = { ru = "Чинишь из того, что под рукой.", en = "You fix it with what is lying around." }
bands.hit.effects = [{ do = "repair" }]
bands.partial.text = { ru = "Чинишь, истратив 1 Снаряжение.", en = "You fix it, and use up 1 Gear." }
bands.partial.effects = [{ do = "pay", counter = "gear" }, { do = "repair" }]

[procedures.keep_oath]
name = { ru = "Слово клуба", en = "The club''s word" }
text = { ru = "Ты сдержал обещание себе в убыток: 1 опыт.", en = "You kept a promise at your own expense: 1 XP." }
starter = true
group = "social"
perk = "oath"
action = false
once = "rest"
before = [{ do = "counter", counter = "xp" }]

# ---------------------------------------------------------------- Perks and profiles

[perks.medic]
name = { ru = "Медик!", en = "Medic!" }
text.ru = "Выручая товарища ходом «Помочь», ты можешь превратить его критическую рану в обычную."
text.en = "When you Help someone in trouble, you can turn their critical wound into an ordinary one."
starter = true

[perks.thick_hide]
name = { ru = "Дублёная шкура", en = "Thick hide" }
text = { ru = "+1 Стойкость.", en = "+1 Toughness." }
starter = true
counters = { tough = 1 }

[perks.cold_blood]
name = { ru = "Холодная кровь", en = "Cold blood" }
text = { ru = "+1 Выдержка.", en = "+1 Grit." }
starter = true
counters = { grit = 1 }

[perks.heavy_hand]
name = { ru = "Тяжёлая рука", en = "Heavy hand" }
text = { ru = "+1d к урону в драке.", en = "+1d of damage in a brawl." }
starter = true
attack = { dice = 1, weapons = ["melee"] }

[perks.dead_eye]
name = { ru = "Верный глаз", en = "Dead eye" }
text = { ru = "+1 VOF огнестрелу за 1 Снаряжение.", en = "+1 VOF with a firearm for 1 Gear." }
starter = true
attack = { rows = 1, weapons = ["firearm"], cost = { gear = 1 } }

[perks.scary]
name = { ru = "Страшная рожа", en = "Mean face" }
text = { ru = "Настоять можно Битвой.", en = "You can Insist with Battle." }
starter = true
knack = { moves = ["insist"], stat = "battle" }

[perks.born_to_ride]
name = { ru = "Родился в седле", en = "Born in the saddle" }
text = { ru = "+1 к ходу «По газам!».", en = "+1 to Floor It!" }
starter = true
knack = { moves = ["floor_it"], bonus = 1 }

[perks.road_pirate]
name = { ru = "Дорожный пират", en = "Road pirate" }
text = { ru = "Атаковать транспорт можно Мастерством.", en = "You can Attack a Vehicle with Skill." }
starter = true
knack = { moves = ["attack_vehicle"], stat = "skill" }

[perks.wrench]
name = { ru = "Золотые руки", en = "Good with a wrench" }
text = { ru = "Открывает ход «Ремонт на обочине».", en = "You gain the Roadside fix move." }
starter = true

[perks.preacher]
name = { ru = "Проповедник", en = "Preacher" }
text = { ru = "При успехе хода «Собрать всех» — на одно напутствие больше.", en = "One more to hand out when you Rally." }
starter = true
knack = { moves = ["rally"], picks = 1 }

[perks.lawyer]
name = { ru = "Свой адвокат", en = "A lawyer on call" }
text = { ru = "+2 к Юридическим тонкостям за $1.", en = "+2 to Legal Niceties for $1." }
starter = true
knack = { moves = ["legal"], bonus = 2, cost = { cash = 1 } }

[perks.magpie]
name = { ru = "Нюх на добычу", en = "A nose for loot" }
text = { ru = "При успехе В поисках наживы — на один пункт больше.", en = "One more pick when you Scrounge." }
starter = true
knack = { moves = ["scrounge"], picks = 1 }

[perks.oath]
name = { ru = "Слово клуба", en = "The club''s word" }
text = { ru = "Раз между передышками получи 1 опыт, сдержав обещание себе в убыток.", en = "Once between rests, take 1 XP for keeping a promise at your own expense." }
starter = true

[playbooks.enforcer]
name = { ru = "Громила", en = "Enforcer" }
text = { ru = "Входит первым, выходит последним.", en = "First through the door and last out of it." }
starter = true
stats = { battle = 2 }
free_stat = 1
counters = { tough = 2 }
perks = ["heavy_hand", "thick_hide", "scary", "dead_eye"]
weapons = ["bat", "knuckles", "shotgun"]

[playbooks.road_captain]
name = { ru = "Дорожный капитан", en = "Road captain" }
text = { ru = "Знает каждый поворот и каждую гайку.", en = "Knows every bend and every bolt." }
starter = true
stats = { skill = 2 }
free_stat = 1
start = { gear = 3 }
perks = ["born_to_ride", "road_pirate", "wrench", "magpie"]
weapons = ["pistol", "smg", "knuckles"]

[playbooks.president]
name = { ru = "Вожак", en = "Chief" }
text = { ru = "Говорит за клуб и отвечает за него.", en = "Speaks for the club, and answers for it." }
starter = true
stats = { leadership = 2 }
free_stat = 1
counters = { grit = 2 }
perks = ["preacher", "lawyer", "oath", "cold_blood"]
weapons = ["pistol", "knife", "taser"]

[playbooks.veteran]
name = { ru = "Ветеран", en = "Veteran" }
text = { ru = "Видал и похуже. Носит с собой жгут.", en = "Has seen worse. Carries a tourniquet." }
starter = true
stats = { resolve = 2 }
free_stat = 1
counters = { grit = 1 }
start = { gear = 2 }
perks = ["medic", "dead_eye", "cold_blood", "thick_hide"]
weapons = ["carbine", "pistol", "knife"]

# ---------------------------------------------------------------- Reference

[topics.checks]
name = { ru = "Проверки", en = "Checks" }
text.ru = "Брось 2d6 и прибавь показатель. 10+ — чистый успех. 7–9 — успех с оговоркой. 6 и меньше — провал: ты получаешь 1 опыт, а что случилось, говорит мастер."
text.en = "Roll 2d6 and add a stat. 10+ is a clean success. 7–9 is a success with a catch. 6 or less is a miss: you take 1 XP, and the GM says what happens."

[topics.peace]
name = { ru = "Мирная жизнь", en = "Peaceful play" }
text.ru = "Вне боя и погони кубы почти не нужны. Исход разговора решают расклад сил, козыри и здравый смысл. Для спорных случаев есть ходы, для тупика — бросок на показатель."
text.en = "Outside fights and chases the dice are seldom needed. Numbers, leverage and common sense settle a talk. Moves are for disputes, and a stat roll is for a deadlock."

[topics.attack]
name = { ru = "Атака по шагам", en = "An attack, step by step" }
text.ru = """1. Назови оружие, режим и цели и сделай проверку.
2. Персонаж под обстрелом может попробовать уйти В укрытие.
3. Обстоятельства сдвигают строку. Укрытие и каждый шаг от удобной оружию дистанции отнимают кубы.
4. Брось урон. Жертва тратит Стойкость и Выдержку, остальное отмечает на листе."""
text.en = """1. Name the weapon, the mode and the targets, and make the check.
2. A character who is shot at may try to Take Cover.
3. Circumstances shift the row. Cover, and each step from the weapon''s own range, remove dice.
4. Roll damage. The victim spends Toughness and Grit, and marks the rest."""

[topics.chase]
name = { ru = "Погоня", en = "Chases" }
text.ru = "У каждого седока своя дистанция до цели, и ход «По газам!» меняет её на шаг. Стрельба, таран и прыжок на борт — это ход «Атаковать транспорт»."
text.en = "Each rider has their own range to the quarry, and Floor It! changes it by a step. Shooting, ramming and boarding all go through Attack a Vehicle."

# ---------------------------------------------------------------- Rulings
# Our defaults where the game is silent. One with `keys` appears on the house-rules page.

[rulings.fire_table]
name = { ru = "Таблица VOF", en = "The VOF table" }
text.ru = "В тексте игры таблица не сохранилась. Мы взяли её из The Regiment: Colonial Marines 2.5; для этой игры она вероятна, но не подтверждена."
text.en = "The table is lost from the game''s text. Ours is that of The Regiment: Colonial Marines 2.5, which is likely for this game but unconfirmed."
keys = ["fire.rows"]

[rulings.overflow]
name = { ru = "За краем таблицы", en = "Off the end of the table" }
text.ru = "Как далеко ни вышел бы VOF за таблицу, урон меняется на один куб. Можно считать и по кубу за шаг."
text.en = "However far the VOF goes off the table, damage changes by one die. You can count a die for each step instead."
keys = ["fire.overflow"]

[rulings.pools]
name = { ru = "Запас Стойкости и Выдержки", en = "The Toughness and Grit pools" }
text.ru = "Потраченные пункты сами не возвращаются: их восполняет мастер, а «Собрать всех» может поднять запас выше базового. Если отключить трату, пункты вычитаются из каждого урона и не убывают."
text.en = "Spent points do not come back by themselves: the GM refills them, and Rally can lift a pool above its base. With spending off, the points are subtracted from all harm and never run down."
keys = ["counters.tough.start", "counters.grit.start", "harm.wound_defence.spent", "harm.stress_defence.spent"]

[rulings.bonds]
name = { ru = "Как устроена Связь", en = "How Bonds work" }
text.ru = "Игра Связь не определяет. У нас она односторонняя, начинается с 0 и не сбрасывается; выше +3 лист предупреждает. Связь с погибшим уходит в архив без опыта."
text.en = "The game never defines a Bond. Ours runs one way, starts at 0 and never rolls over; the sheet warns above +3. A Bond with the dead is archived, with no XP."
keys = ["bonds.max", "bonds.warn_above", "bonds.rolls_over_to"]

[rulings.zeroed_bond]
name = { ru = "Опыт за обнулённую Связь", en = "XP for a zeroed Bond" }
text.ru = "Опыт получает каждый, чья Связь была выше нуля и упала до него. Отказ в помощи обнуляет обе. Так написано в игре, хотя это и награда за предательство."
text.en = "Everyone whose Bond falls from above zero to zero takes XP. Failing to help zeroes both. The game says so, although it rewards betrayal."
keys = ["bonds.xp_when_zeroed"]

[rulings.late_help]
name = { ru = "Помощь после броска", en = "Help after the roll" }
text.ru = "Если +1 меняет исход, результат ждёт помощи, пока бросавший или мастер его не закрепит. Опыт и выбор зависят от итоговой суммы. Без этого правила помогать надо заранее."
text.en = "If +1 would change the outcome, the result waits for help until the roller or the GM settles it. XP and choices follow the final total. Without this rule, help must come first."
keys = ["late_help"]

[rulings.taser]
name = { ru = "Тазер с 0d", en = "The taser''s 0d" }
text.ru = "Один куб есть всегда, поэтому тазер бросает 1d, даже на 10+. Стресс отбрасывается. Проверка на шок идёт после раны, которую не погасила Стойкость."
text.en = "There is always one die, so a taser rolls 1d, even on 10+. Stress is dropped. The shock check follows a wound that Toughness did not stop."
keys = ["weapons.taser.damage", "tags.shock.stress"]

[rulings.levels]
name = { ru = "Уровни", en = "Levels" }
text.ru = "Игра не говорит, откуда берётся уровень. У нас это 1 плюс число развитий. С четвёртого за 5 опыта по разу покупаются Выдержка и Стойкость. Лимиты развитий считаются на персонажа."
text.en = "The game does not say where levels come from. Ours is 1 plus the advances taken. From level 4, Grit and Toughness can be bought once each for 5 XP. Limits on advances are per character."
keys = ["advancement.first_level", "advancement.options.grit.level", "advancement.options.tough.level"]

[rulings.rolls]
name = { ru = "Броски и модификаторы", en = "Rolls and modifiers" }
text.ru = "Проверка — это 2d6; «успех» и «удача» в ходах значат 7+. Прибавки из разных источников складываются без потолка. Опыт даёт любой провал, но не урон и не проверка на шок. Показатель из нескольких предлагает игрок, мастер может поправить."
text.en = "A check is 2d6, and success means 7+. Bonuses from different sources add up with no cap. Any miss gives XP, but damage dice and shock checks never do. Where several stats fit, the player proposes one and the GM may correct it."

[rulings.options]
name = { ru = "Выбор опций", en = "Picking options" }
text.ru = "Можно взять меньше положенного. Повторять опцию можно только в ходе «Собрать всех», и себе напутствие не дают. В поисках наживы игрок называет вид добычи, мастер — количество; джекпот заменяет его на 6."
text.en = "You may take fewer than allowed. Only Rally lets you repeat an option, and never on yourself. In Scrounge the player names the kind of haul and the GM its size; a jackpot replaces that with 6."

[rulings.money]
name = { ru = "Броски на деньги", en = "Rolling on money" }
text.ru = "Потраченное прибавляется вместо показателя и пропадает даже при провале. Выпустить пар стоит хотя бы $1 и лечит только некритическое. Если на Юридические тонкости нет $1, платит товарищ либо мастер выбирает между долгом и провалом."
text.en = "What you spend is added in place of a stat, and is gone even on a miss. Blow Off Steam costs at least $1 and heals nothing critical. With no $1 for Legal Niceties, a comrade pays or the GM chooses between debt and failure."

[rulings.damage_sum]
name = { ru = "Подсчёт урона", en = "Adding up damage" }
text.ru = "Сначала строки, потом кубы, минимум в 1d — в самом конце. Поэтому и основательное укрытие пропускает куб, если мастер не решит, что выстрела нет. Перемещение обеих сторон считается один раз. Стойки обоих бойцов складываются и держатся до смены или конца драки."
text.en = "Rows first, then dice, and the floor of 1d last of all. So even solid cover lets a die through, unless the GM rules out the shot. Movement counts once if both sides move. Both fighters'' stances add up, and last until changed or the fight ends."

[rulings.placing_harm]
name = { ru = "Куда ложится урон", en = "Where harm lands" }
text.ru = "Порядок: защиты, стресс, раны, криты. Стресс размещает жертва; место раны она предлагает, а решает мастер. Вторая рана делает тот же бокс критическим, но до этого её можно погасить Стойкостью. Реакция на стресс — напоминание до следующего действия, не запрет. Что лечить, выбирает игрок."
text.en = "The order is defences, stress, wounds, criticals. The victim places stress and proposes where a wound lands; the GM decides. A second wound makes that same box critical, but Toughness can stop it first. A stress reaction is a reminder until your next action, never a bar. The player picks what is healed."

[rulings.suppression]
name = { ru = "Под огнём и Зажат", en = "Under Fire and Pinned" }
text.ru = "Штраф действует на собственные атаки: −1, −2, −3 и дальше. Снимается целиком: успехом в «Заставь себя», помощью товарища или мастером в конце сцены. «В укрытие!» требует Снаряжения, и оно пропадает даже при провале. +1 от прикрытия получает каждый союзник до конца сцены."
text.en = "The penalty is to your own attacks: −1, −2, −3 and so on. It all goes at once: on a success at Push Yourself, by a comrade''s help, or when the GM ends the scene. Take Cover needs Gear, which is lost even on a miss. Covering Fire''s +1 goes to each ally until the scene ends."

[rulings.help]
name = { ru = "Помощь и критические раны", en = "Help and critical wounds" }
text.ru = "Помощь с броском даёт опыт только при провале; выручка из беды — 1, а при провале 2, и на 7–9 обходится без осложнений. Критический стресс снимает лишь она. Критическую рану делает обычной только помощник с перком «Медик!» или мастер по сюжету. Бросил ли кто товарища, решает мастер, а не таймер."
text.en = "Helping a roll gives XP only on a miss. Helping someone in trouble gives 1, or 2 on a miss, and has no catch on 7–9. Only it removes critical stress. A critical wound is eased only by a helper with Medic!, or by the GM through the story. The GM, never a timer, decides that someone failed to help."

[rulings.modes]
name = { ru = "Режимы огня и зоны", en = "Fire modes and areas" }
text.ru = "Оптика и Скорострельное дают свою прибавку один раз. Очередь с беглым огнём не сочетается и бьёт Случайным даже по главной цели. По площади: одна проверка, урон каждому отдельно, цели определяет мастер. +1d на 10+ даёт только обычная стрельба; в других ходах второй проверки нет."
text.en = "Optics and Rapid each give their bonus once. A burst cannot be combined with rapid fire, and is Incidental even for the main target. An area attack has one check and a damage roll for each target, whom the GM decides. Only plain shooting adds 1d on 10+; other moves need no second check."

[rulings.weapons]
name = { ru = "Оружие и дистанции", en = "Weapons and ranges" }
text.ru = "Шаги считаются до ближайшей удобной дистанции, в обе стороны. Тазер и огнемёт работают и Близко. Рукопашный ход годится и для оружия; ответного удара сам по себе не вызывает. Оружие без тега летально, кулаки и тазер — нет. Остальные теги как в игре: у ракетницы нет AP, гранаты не Одноразовые."
text.en = "Steps are counted to the weapon''s nearest range, either way. The taser and flamethrower work at Close too. The brawling move covers melee weapons, with no automatic counter-blow. Untagged weapons are lethal; fists and the taser are not. Other tags are as printed: no AP on the rocket launcher, no Single-use on grenades."

[rulings.vehicles]
name = { ru = "Транспорт, погони и НПЦ", en = "Vehicles, chases and NPCs" }
text.ru = "Прочность, таран, цены, ремонт и урон от огня назначает мастер. Крит по транспорту предлагается как серьёзное состояние. Таран требует хода «Атаковать транспорт». Ушла ли цель за Экстремальную дистанцию и выбыл ли НПЦ, решает мастер."
text.en = "The GM sets durability, ramming damage, prices, repairs and harm from fire. A critical on a vehicle is proposed as a serious condition. Ramming takes Attack a Vehicle. The GM judges an escape past Extreme, and when an NPC is out."

[rulings.starter_content]
name = { ru = "Профили, перки и заготовки", en = "Profiles, perks and presets" }
text.ru = "Игра упоминает профили и перки, но не перечисляет их. Здешние придуманы нами; мастер может их менять и добавлять свои. Три опечатки оригинала исправлены, поиск находит оба написания."
text.en = "The game mentions profiles and perks without listing them. These are ours, and a GM can change them or add more. Three typos of the original are corrected, and search finds both spellings."
');
INSERT INTO "library_version" VALUES('27fd051eb2486fea689c17bfd81f69622698aefec68eae18eb94b4bd1cd5e5dd','# Filthy Huns, for Muster. docs/hacks.md explains the format.
# `starter = true` marks what we added where the game''s own text has nothing.
format = 1
name = "Filthy Huns"
text.ru = "Мотоклуб, погони, драки и перестрелки. Чем реже берёшься за кубы, тем дольше живёшь."
text.en = "A motorcycle club, chases, brawls and gunfights. The less you reach for the dice, the longer you live."
credit.ru = "Filthy Huns — форумный хак с dm.am по мотивам The Regiment Джона Харпера и Пола Риддла. Механика и названия взяты из игры, формулировки наши."
credit.en = "Filthy Huns is a forum hack, played on dm.am, of The Regiment by John Harper and Paul Riddle. The mechanics and names are the game''s; the wording is ours."
accent = "rust"
late_help = "help"
stat_move = "stat_roll"

# ---------------------------------------------------------------- The sheet

[stats.battle]
name = { ru = "Битва", en = "Battle" }
short = { ru = "Бит", en = "Bat" }
text = { ru = "Стрельба и драка.", en = "Shooting and fighting." }

[stats.resolve]
name = { ru = "Решительность", en = "Resolve" }
short = { ru = "Реш", en = "Res" }
text = { ru = "Самообладание, проворство и смекалка.", en = "Composure, agility and quick wits." }

[stats.skill]
name = { ru = "Мастерство", en = "Skill" }
short = { ru = "Мас", en = "Skl" }
text = { ru = "Всё, чему научила жизнь.", en = "All that life has taught you." }

[stats.leadership]
name = { ru = "Лидерство", en = "Leadership" }
short = { ru = "Лид", en = "Ldr" }
text = { ru = "Умение вести за собой и давить авторитетом.", en = "Getting people to follow you, or to back down." }

[stats.luck]
name = { ru = "Удача", en = "Luck" }
short = { ru = "Уд", en = "Lck" }
text = { ru = "Когда от тебя ничего не зависит.", en = "For when nothing is up to you." }

[counters.xp]
name = { ru = "Опыт", en = "XP" }
text.ru = "Копится за провалы, по условию хода и за обнулённую Связь. Пять пунктов можно обменять на развитие."
text.en = "Comes from misses, from moves that say so, and from a Bond that drops to zero. Five buy an advance."
pips = 5

[counters.gear]
name = { ru = "Снаряжение", en = "Gear" }
short = { ru = "Снар", en = "Gear" }
text.ru = "Боеприпасы, бинты, запчасти. Без него не сделать Штурм, не уйти В укрытие и не дать очередь."
text.en = "Ammunition, bandages, spare parts. Assault, Take Cover and rapid fire all need it."

[counters.cash]
name = { ru = "Баксы", en = "Cash" }
short = "$"
text.ru = "На отдых, оружие, технику и ремонт. Пункт Снаряжения стоит $1. Новичок получает 1d6."
text.en = "For time off, weapons, vehicles and repairs. A point of Gear costs $1. A newcomer has 1d6."

[counters.tough]
name = { ru = "Стойкость", en = "Toughness" }
short = { ru = "Стойк", en = "Tough" }
text.ru = "Каждый потраченный пункт отменяет одну рану. Против крита из таблицы не работает."
text.en = "Each point spent cancels one wound. It is no use against a critical from the table."
start = 1
pool = true

[counters.grit]
name = { ru = "Выдержка", en = "Grit" }
short = { ru = "Выд", en = "Grit" }
text.ru = "Каждый потраченный пункт отменяет один стресс, откуда бы тот ни пришёл."
text.en = "Each point spent cancels one stress, whatever its source."
start = 1
pool = true

[bonds]
name = { ru = "Связь", en = "Bond" }
text.ru = "Насколько тебе дорог товарищ. Прибавляется к броску, когда ты ему помогаешь. У каждого из двоих своё число."
text.en = "How much a comrade means to you. It is added when you help them. Each of the two has their own number."
max = 99
warn_above = 3
xp_when_zeroed = 1

[harm]
text.ru = """Стресс: перечеркни любой бокс (/); его вид подсказывает твой следующий поступок. Свободных нет — ставь крест (X), и реакция не отпустит, пока тебе не помогут.
Рана: перечеркни ту часть тела, куда могло попасть. Вторая рана туда же становится критической.
Крит: крест на свободной части тела, и ты вне боя. Если свободных нет, а оружие летальное, это смерть."""
text.en = """Stress: slash any box (/); its kind guides what you do next. With none empty, cross one (X), and that reaction grips you until someone helps.
Wound: slash a body part that could have been hit. A second wound there turns critical.
Critical: cross an unmarked body part, and you are out of action. With none unmarked and a lethal weapon, you die."""
wound_defence = { counter = "tough", spent = true }
stress_defence = { counter = "grit", spent = true }
on_critical = [{ do = "condition", condition = "out_of_action" }]
stabilising = { condition = "stabilised" }

[harm.wounds]
head = { name = { ru = "Голова", en = "Head" } }
body = { name = { ru = "Тело", en = "Body" } }
left_arm = { name = { ru = "Левая рука", en = "Left arm" }, short = { ru = "Л. рука", en = "L arm" } }
right_arm = { name = { ru = "Правая рука", en = "Right arm" }, short = { ru = "П. рука", en = "R arm" } }
left_leg = { name = { ru = "Левая нога", en = "Left leg" }, short = { ru = "Л. нога", en = "L leg" } }
right_leg = { name = { ru = "Правая нога", en = "Right leg" }, short = { ru = "П. нога", en = "R leg" } }

[harm.stress.fear]
name = { ru = "Страх", en = "Fear" }
text = { ru = "Отойди, держись от врага подальше или займись товарищем.", en = "Fall back, keep away from the enemy or see to a comrade." }
boxes = 2

[harm.stress.anger]
name = { ru = "Злость", en = "Anger" }
text = { ru = "Бей, лезь напролом или гонись за врагом.", en = "Strike, charge in or give chase." }
boxes = 2

[harm.stress.shock]
name = { ru = "Шок", en = "Shock" }
text = { ru = "Замри, растеряйся или запаникуй.", en = "Freeze, lose your bearings or panic." }
boxes = 2

[conditions.out_of_action]
name = { ru = "Вне боя", en = "Out of action" }
text.ru = "Критическая рана. Пока цела хоть одна часть тела, можно ползти, звать своих или сдаваться."
text.en = "A critical wound. While one body part is unmarked you can crawl, shout for help or give up."
tone = "bad"
ends = "critical"
forbids = ["shoot", "brawl", "assault", "covering_fire", "battle_action", "attack_vehicle", "floor_it", "help"]
takes_out = true

[conditions.stabilised]
name = { ru = "Стабилизирован", en = "Stabilised" }
text = { ru = "Хуже не станет, но рана никуда не делась.", en = "It will get no worse, but the wound is still there." }
tone = "plain"
ends = "critical"

[conditions.stunned]
name = { ru = "Обезврежен", en = "Incapacitated" }
text = { ru = "Свален разрядом и драться не может.", en = "Dropped by a shock and unable to fight." }
tone = "bad"
ends = "scene"
treatable = true
forbids = ["shoot", "brawl", "assault", "covering_fire", "battle_action", "attack_vehicle", "floor_it", "help", "take_cover", "rally"]
takes_out = true

[conditions.burning]
name = { ru = "Горит", en = "Burning" }
text = { ru = "После каждого действия мастер назначает урон, пока пламя не сбито.", en = "The GM deals harm after each action until the fire is out." }
tone = "bad"
ends = "scene"
treatable = true
after_action = "burn"

[advancement]
text.ru = "Развитие стоит 5 опыта и поднимает уровень на один. Тратить опыт сразу не обязательно."
text.en = "An advance costs 5 XP and raises your level by one. You need not spend XP at once."
xp = "xp"
cost = { xp = 5 }
first_level = 1
shows_level = true

[advancement.options.stat]
name = { ru = "+1 к показателю (до +3)", en = "+1 to a stat (up to +3)" }
times = 2
effects = [{ do = "stat" }]

[advancement.options.perk]
name = { ru = "Новый перк", en = "A new perk" }
times = 3
effects = [{ do = "perk" }]

[advancement.options.grit]
name = { ru = "+1 Выдержка", en = "+1 Grit" }
level = 4
effects = [{ do = "counter", counter = "grit", lasting = true }]

[advancement.options.tough]
name = { ru = "+1 Стойкость", en = "+1 Toughness" }
level = 4
effects = [{ do = "counter", counter = "tough", lasting = true }]

[advancement.options.retire]
name = { ru = "Уехать в закат", en = "Ride into the sunset" }
text = { ru = "История персонажа окончена.", en = "The character''s story is over." }
level = 7
free = true
effects = [{ do = "retire" }]

[advancement.options.retire_npc]
name = { ru = "Стать НПЦ", en = "Become an NPC" }
text = { ru = "Персонаж переходит к мастеру, а ты заводишь нового.", en = "The GM takes this character over, and you make another." }
level = 7
free = true
effects = [{ do = "retire", as_npc = true }]

[creation]
text.ru = "Выбери профиль, перк и оружие, затем брось 1d6 на баксы. Без Снаряжения недоступны Штурм и В укрытие, так что купи хоть пару пунктов."
text.en = "Choose a profile, a perk and a weapon, then roll 1d6 for cash. With no Gear you can neither Assault nor Take Cover, so buy a point or two."
playbook_name = { ru = "Профиль", en = "Profile" }
perks_name = { ru = "Перки", en = "Perks" }
move = "enlist"

[operations]
text.ru = "Глава — законченный кусок истории. Закрывая её, мастер может восполнить всем Стойкость и Выдержку."
text.en = "A chapter is one finished stretch of the story. On closing it, the GM may refill everyone''s Toughness and Grit."

# ---------------------------------------------------------------- Fire

[fire]
name = "VOF"
text.ru = "Каждый куб урона читается отдельно по одной строке таблицы. Исходная строка — Прямой; обстоятельства сдвигают её. Выход за край таблицы даёт или отнимает куб, но один куб остаётся всегда."
text.en = "Each damage die is read by itself on one row of the table. The row starts at Direct, and circumstances shift it. Going off the table adds or removes a die, but one die always remains."
start = "direct"
overflow = "flat"
letters = { none = "–", stress = "S", wound = "W", critical = "C" }
move = "shoot"
melee_move = "brawl"
npc_move = "npc_attack"
reaction = "take_cover"

[fire.rows.incidental]
name = { ru = "Случайный", en = "Incidental" }
results = ["none", "none", "stress", "stress", "stress", "wound"]
starter = true

[fire.rows.scattered]
name = { ru = "Вразброс", en = "Scattered" }
results = ["none", "stress", "stress", "stress", "wound", "wound"]
starter = true

[fire.rows.direct]
name = { ru = "Прямой", en = "Direct" }
results = ["critical", "stress", "stress", "wound", "wound", "wound"]
starter = true

[fire.rows.focused]
name = { ru = "Прицельный", en = "Focused" }
results = ["stress", "stress", "wound", "wound", "wound", "critical"]
starter = true

[fire.rows.concentrated]
name = { ru = "Сосредоточенный", en = "Concentrated" }
results = ["stress", "wound", "wound", "wound", "critical", "critical"]
starter = true

[[fire.cover]]
name = { ru = "Слабое укрытие", en = "Weak cover" }
short = { ru = "Слабое", en = "Weak" }
text = { ru = "Дверца машины, стол, забор.", en = "A car door, a table, a fence." }
dice = -1

[[fire.cover]]
name = { ru = "Нормальное укрытие", en = "Normal cover" }
short = { ru = "Нормальное", en = "Normal" }
text = { ru = "Прячет целиком и держит часть пуль.", en = "It hides all of you and stops some bullets." }
dice = -2

[[fire.cover]]
name = { ru = "Основательное укрытие", en = "Solid cover" }
short = { ru = "Основательное", en = "Solid" }
text = { ru = "Бетон и всё, что не хуже.", en = "Concrete, or anything as good." }
dice = -3

[[fire.suppression]]
name = { ru = "Под огнём", en = "Under Fire" }
text = { ru = "Твои атаки на строку слабее. Ещё раз — и ты Зажат.", en = "Your attacks are a row weaker. Once more and you are Pinned." }

[[fire.suppression]]
name = { ru = "Зажат", en = "Pinned" }
text.ru = "Атаки слабее на две строки, и ещё на одну за каждый повтор. С места сдвинет только чужая помощь или ход «Заставь себя»."
text.en = "Attacks are two rows weaker, and one more for each repeat. Only help or Push Yourself gets you moving."

[fire.factors.concealed]
name = { ru = "Затаился", en = "Hiding" }
text = { ru = "Цель плохо видно. В драке не действует.", en = "The target is hard to see. No use in a brawl." }
rows = -1
on = "target"
weapons = ["firearm", "other"]

[fire.factors.moving]
name = { ru = "Перемещение", en = "Moving" }
text = { ru = "Кто-то из двоих быстро движется.", en = "One of the two is moving fast." }
rows = -1
on = "either"

[fire.factors.ambush]
name = { ru = "Засада", en = "Ambush" }
text = { ru = "Только на один ход.", en = "For one turn only." }
rows = 1
on = "attacker"
lasts = "turn"

[fire.factors.crossfire]
name = { ru = "Перекрёстный огонь", en = "Crossfire" }
text = { ru = "По цели бьют с разных сторон.", en = "The target takes fire from more than one side." }
rows = 1
on = "target"

[fire.factors.smoke]
name = { ru = "В дыму", en = "In smoke" }
text = { ru = "Мешает только огнестрелу.", en = "It hinders firearms only." }
rows = -2
on = "either"
weapons = ["firearm"]

[fire.factors.flashed]
name = { ru = "Ослеплён", en = "Flashed" }
text = { ru = "Один ход цель не видит, не слышит и не защищается.", en = "For a turn the target cannot see, hear or defend." }
rows = 2
on = "target"
lasts = "turn"
helpless = true

[fire.factors.attacking_stance]
name = { ru = "Атакующая стойка", en = "Attacking stance" }
text = { ru = "В драке сильнее бьёшь и ты, и тебя.", en = "In a brawl you hit harder, and so do they." }
rows = 1
on = "both"
weapons = ["melee"]
exclusive = "stance"

[fire.factors.defensive_stance]
name = { ru = "Оборонительная стойка", en = "Defensive stance" }
text = { ru = "В драке слабее бьёшь и ты, и тебя.", en = "In a brawl you hit softer, and so do they." }
rows = -1
on = "both"
weapons = ["melee"]
exclusive = "stance"

[fire.ranges]
point_blank = { name = { ru = "Вплотную", en = "Point-blank" }, text = { ru = "0–3 м", en = "0–3 m" } }
close = { name = { ru = "Близко", en = "Close" }, text = { ru = "4–20 м", en = "4–20 m" } }
near = { name = { ru = "Поблизости", en = "Near" }, text = { ru = "21–80 м", en = "21–80 m" } }
far = { name = { ru = "Далеко", en = "Far" }, text = { ru = "81–250 м", en = "81–250 m" } }
extreme = { name = { ru = "Экстремально", en = "Extreme" }, text = { ru = "251–500 м", en = "251–500 m" } }

# ---------------------------------------------------------------- Tags

[tags.legal]
name = { ru = "Легальное", en = "Legal" }
text = { ru = "Бумаги в порядке, полиции придраться не к чему.", en = "The papers are in order, and the police have nothing on it." }

[tags.ap]
name = "AP"
text = { ru = "Бронебойное: берёт бронированный транспорт.", en = "Armour-piercing: it can harm an armoured vehicle." }
pierces = true

[tags.non_lethal]
name = { ru = "Нелетальное", en = "Non-lethal" }
text = { ru = "Убивает, только если так решит мастер.", en = "It kills only if the GM so rules." }
lethal = false

[tags.blunt]
name = { ru = "Дробящее", en = "Blunt" }
text = { ru = "Раны от него — ушибы и сломанные кости.", en = "Its wounds are bruises and broken bones." }
shown_with_harm = true

[tags.shock]
name = { ru = "Шоковое", en = "Shock" }
text.ru = "Стресса не наносит. После раны бросается 2d6: на 7+ цель обезврежена."
text.en = "It deals no stress. After a wound, roll 2d6: on 7+ the target is incapacitated."
stress = false
lethal = false
on_wound = [{ do = "move", move = "shock_check" }]

[tags.optics]
name = { ru = "Оптика", en = "Optics" }
text = { ru = "+1 VOF на дистанциях Далеко и Экстремально.", en = "+1 VOF at Far and Extreme." }
rows = 1
ranges = ["far", "extreme"]

[tags.incendiary]
name = { ru = "Поджигающее", en = "Incendiary" }
text = { ru = "Цель загорается; огонь может перекинуться дальше.", en = "The target catches fire, and the fire may spread." }
on_hit = [{ do = "condition", who = "target", condition = "burning" }]

[tags.single_use]
name = { ru = "Одноразовое", en = "Single-use" }
text = { ru = "После атаки пропадает с листа.", en = "It leaves the sheet after one attack." }
single_use = true

[tags.quick]
name = { ru = "Быстрое", en = "Quick" }
text = { ru = "В споре «кто успел раньше» побеждает его владелец.", en = "Its owner wins any question of who was first." }

[tags.rapid]
name = { ru = "Скорострельное", en = "Rapid" }
text = { ru = "+1d за 1 Снаряжение.", en = "+1d for 1 Gear." }
mode = { name = { ru = "Беглый огонь", en = "Rapid fire" }, cost = { gear = 1 }, dice = 1 }

[tags.area]
name = { ru = "По площади", en = "Area" }
text = { ru = "Достаётся каждому в зоне, своим тоже.", en = "Everyone in the zone is hit, friends included." }
area = true

[tags.burst]
name = { ru = "Очередью", en = "Burst" }
text.ru = "+2d за 1 Снаряжение: по всем перед стволом, по строке Случайный."
text.en = "+2d for 1 Gear, against everyone in front of the muzzle, on the Incidental row."
mode = { name = { ru = "Очередь", en = "Burst" }, cost = { gear = 1 }, dice = 2, row = "incidental", area = true }

# ---------------------------------------------------------------- Weapons

[weapons.knuckles]
name = { ru = "Кастет, цепь, палка", en = "Knuckles, chain, stick" }
kind = "melee"
damage = 1
ranges = ["point_blank"]
only_in_range = true
tags = ["quick", "non_lethal"]

[weapons.knife]
name = { ru = "Нож", en = "Knife" }
kind = "melee"
damage = 2
ranges = ["point_blank"]
only_in_range = true
tags = ["quick"]

[weapons.bat]
name = { ru = "Бита, кувалда", en = "Bat, sledge" }
kind = "melee"
damage = 2
ranges = ["point_blank"]
only_in_range = true
tags = ["non_lethal"]

[weapons.pistol]
name = { ru = "Пистолет", en = "Pistol" }
damage = 2
ranges = ["point_blank", "close"]
tags = ["quick"]

[weapons.carbine]
name = { ru = "Карабин", en = "Carbine" }
text = { ru = "Вроде M16.", en = "An M16 or the like." }
damage = 2
ranges = ["near"]
tags = ["rapid"]

[weapons.battle_rifle]
name = { ru = "Боевая винтовка", en = "Battle rifle" }
text = { ru = "Вроде АК-47. Если поставлен прицел, добавь тег Оптика.", en = "An AK-47 or the like. With a scope fitted, add the Optics tag." }
damage = 3
ranges = ["near", "far"]
tags = ["rapid"]

[weapons.heavy_rifle]
name = { ru = "Крупнокалиберная винтовка", en = "Heavy rifle" }
text = { ru = "Вроде Barrett M82A1.", en = "A Barrett M82A1 or the like." }
damage = 4
ranges = ["far", "extreme"]
tags = ["optics", "ap"]

[weapons.smg]
name = { ru = "Пистолет-пулемёт", en = "SMG" }
damage = 2
ranges = ["close", "near"]
tags = ["rapid", "quick"]

[weapons.shotgun]
name = { ru = "Дробовик", en = "Shotgun" }
damage = 3
ranges = ["point_blank", "close"]
tags = ["area"]

[weapons.frag_grenade]
name = { ru = "Осколочная граната", en = "Frag grenade" }
kind = "other"
damage = 6
outer_damage = 4
ranges = ["close", "near"]
tags = ["area"]

[weapons.smoke_grenade]
name = { ru = "Дымовая граната", en = "Smoke grenade" }
text = { ru = "Урона нет. Огнестрел в дыму теряет 2 VOF.", en = "No damage. Firearms lose 2 VOF in the smoke." }
kind = "other"
tags = ["area"]
effects = [{ do = "position", who = "target", factor = "smoke" }]

[weapons.flashbang]
name = { ru = "Светошумовая граната", en = "Flashbang" }
text = { ru = "Урона нет. Один ход атаки по ослеплённым получают +2 VOF.", en = "No damage. For a turn, attacks on those caught gain 2 VOF." }
kind = "other"
tags = ["area"]
effects = [{ do = "position", who = "target", factor = "flashed" }]

[weapons.rocket_launcher]
name = { ru = "Ракетница", en = "Rocket launcher" }
kind = "other"
damage = 6
ranges = ["near", "far"]
tags = ["incendiary", "area"]

[weapons.flamethrower]
name = { ru = "Огнемёт", en = "Flamethrower" }
kind = "other"
damage = 4
ranges = ["point_blank", "close", "near"]
tags = ["incendiary"]

[weapons.taser]
name = { ru = "Тазер", en = "Taser" }
kind = "other"
damage = 0
ranges = ["point_blank", "close", "near"]
only_in_range = true
tags = ["shock"]

[weapons.fists]
name = { ru = "Кулаки", en = "Fists" }
text = { ru = "Своих кубов нет: только те, что дал ход.", en = "No dice of their own, only those from the move." }
kind = "melee"
damage = 0
ranges = ["point_blank"]
only_in_range = true
tags = ["non_lethal"]
innate = true

# ---------------------------------------------------------------- NPCs and vehicles

[units]
text.ru = "Клуб, чужие банды и одиночки. Проверок они не делают, бросают только урон. Когда НПЦ выбыл, решает мастер; по желанию он заводит шкалу."
text.en = "The club, rival gangs and loners. They make no checks and roll only damage. The GM judges when an NPC is out, with a track if that helps."
tracked = false

[vehicles]
text.ru = "Рана даёт транспорту серьёзное состояние, стресс — незначительное. Счёт раздельный: транспорт встаёт, когда состояний одного вида больше прочности. Броню берёт только AP."
text.en = "A wound gives a vehicle a serious condition, and stress a minor one. They are counted apart: it stops when either count exceeds its durability. Only AP harms armour."
durability = 2
own_durability = true
heavy = { name = { ru = "Серьёзные состояния", en = "Serious conditions" }, outcome = { ru = "Уничтожен", en = "Destroyed" } }
light = { name = { ru = "Незначительные состояния", en = "Minor conditions" }, outcome = { ru = "Не на ходу", en = "Disabled" } }

[presets.club]
name = { ru = "Братва из клуба", en = "The club''s riders" }
weapons = ["knuckles", "pistol"]
starter = true

[presets.rival_biker]
name = { ru = "Чужой байкер", en = "Rival biker" }
weapons = ["knife", "pistol"]
starter = true

[presets.bouncer]
name = { ru = "Вышибала", en = "Bouncer" }
weapons = ["bat"]
starter = true

[presets.barman]
name = { ru = "Бармен", en = "Barman" }
weapons = ["shotgun"]
starter = true

[presets.cop]
name = { ru = "Патрульный", en = "Patrol officer" }
weapons = ["pistol", "taser"]
starter = true

[presets.swat]
name = { ru = "Спецназ", en = "SWAT team" }
grade = "elite"
weapons = ["smg", "carbine", "flashbang"]
starter = true

[presets.bike]
name = { ru = "Байк", en = "Bike" }
kind = "vehicle"
durability = 2
starter = true

[presets.car]
name = { ru = "Легковушка", en = "Car" }
kind = "vehicle"
durability = 3
starter = true

[presets.van]
name = { ru = "Фургон", en = "Van" }
kind = "vehicle"
durability = 4
starter = true

[presets.armoured_van]
name = { ru = "Бронефургон", en = "Armoured van" }
kind = "vehicle"
armour = 0
durability = 5
starter = true

# ---------------------------------------------------------------- Moves

[groups]
ride = { ru = "Стальной конь", en = "Steel horse" }
combat = { ru = "Боевые ходы", en = "Combat" }
support = { ru = "Поддержка", en = "Support" }
rest = { ru = "Передышка", en = "Time off" }
social = { ru = "В социуме", en = "Among people" }
other = { ru = "Прочее", en = "Other" }

[moves.floor_it]
name = { ru = "По газам!", en = "Floor It!" }
text = { ru = "Ты выжимаешь из мотора всё, чтобы догнать или оторваться.", en = "You wring all you can from the engine, to catch up or get away." }
group = "ride"
target = { kind = "foe", optional = true }
roll.stats = { skill = "" }
bands.hit.text = { ru = "Сдвинь дистанцию на шаг в любую сторону. Вплотную открывается таран.", en = "Shift the range a step either way. At Point-blank you can ram." }
bands.hit.effects = [{ do = "distance", closest = "attack_vehicle" }]
bands.partial.text = { ru = "Дистанцию сдвинуть можно, но байк получает незначительное состояние.", en = "You may shift the range, but your bike takes a minor condition." }
bands.partial.effects = [{ do = "dent", light = 1 }, { do = "distance", closest = "attack_vehicle" }]

[moves.attack_vehicle]
name = { ru = "Атаковать транспорт", en = "Attack a Vehicle" }
text = { ru = "Твоя цель — чужая машина или байк. Против брони нужен тег AP.", en = "You go for someone''s car or bike. Armour calls for the AP tag." }
group = "ride"
target = { kind = "vehicle", optional = true }
roll.stats = { battle = "" }
bands.hit.text = { ru = "Выбери способ, а мастер добавит особый эффект.", en = "Choose how, and the GM adds a special effect." }
bands.hit.effects = [
  { do = "pick", at_least = 1 },
  { do = "tell", prompt = { ru = "Какой особый эффект даёт атака?", en = "What special effect does the attack have?" } },
]
bands.partial.text = { ru = "Выбери способ.", en = "Choose how." }
bands.partial.effects = [{ do = "pick", at_least = 1 }]

[moves.attack_vehicle.options.shoot]
name = { ru = "Выстрелить", en = "Shoot" }
text = { ru = "Урон оружия превращается в состояния транспорта.", en = "Your weapon''s damage becomes the vehicle''s conditions." }
effects = [{ do = "attack", ranged = true }]

[moves.attack_vehicle.options.ram]
name = { ru = "Таранить", en = "Ram" }
text = { ru = "Кубы назначает мастер, сравнив вес и тип машин.", en = "The GM sets the dice from the two vehicles'' weight and type." }
effects = [{ do = "attack", damage = 2 }]

[moves.attack_vehicle.options.seize]
name = { ru = "Завладеть", en = "Seize" }
text = { ru = "Ты перескакиваешь на борт. За руль ещё придётся побороться.", en = "You leap aboard. The wheel is still to be fought for." }
effects = [{ do = "note", text = { ru = "На борту. Дальше решат новые проверки.", en = "Aboard. Further checks decide the rest." } }]

[moves.shoot]
name = { ru = "Пушки, автоматы и гранаты", en = "Guns, Rifles and Grenades" }
text = { ru = "Ты открываешь огонь или бросаешь гранату.", en = "You open fire or throw a grenade." }
group = "combat"
target = { kind = "foe", optional = true }
declare = [{ do = "aim" }]
roll.stats = { battle = "" }
bands.hit.text = { ru = "Попадание: урон оружия и ещё 1d.", en = "A hit: the weapon''s damage and 1d more." }
bands.hit.effects = [{ do = "attack", dice = 1 }]
bands.partial.text = { ru = "Попадание: урон оружия.", en = "A hit: the weapon''s damage." }
bands.partial.effects = [{ do = "attack" }]

[moves.brawl]
name = { ru = "Кулаки, цепи и биты", en = "Fists, Chains and Bats" }
text.ru = "Рукопашная, с оружием или без. Только Вплотную; укрытие и маскировка тут не спасают."
text.en = "Hand to hand, armed or not. Point-blank only; cover and hiding count for nothing."
group = "combat"
target = { kind = "foe", optional = true }
declare = [{ do = "aim", melee = true }]
roll.stats = { battle = "" }
bands.hit.text = { ru = "2d и кубы оружия.", en = "2d and the weapon''s dice." }
bands.hit.effects = [{ do = "attack", dice = 2 }]
bands.partial.text = { ru = "1d и кубы оружия.", en = "1d and the weapon''s dice." }
bands.partial.effects = [{ do = "attack", dice = 1 }]

[moves.assault]
name = { ru = "Штурм", en = "Assault" }
text = { ru = "Ты идёшь на позицию врага, чтобы переломить бой.", en = "You storm the enemy''s position to turn the fight." }
group = "combat"
target = { kind = "foe", optional = true }
cost = { gear = 1 }
roll.stats = { battle = "" }
bands.hit.text = { ru = "Ты прорываешься и наносишь урон. Мастер выбирает, чем это кончилось.", en = "You break through and deal damage. The GM picks how it ends." }
bands.hit.effects = [{ do = "attack" }, { do = "pick", by = "gm", at_least = 1 }]
bands.partial.text = { ru = "Ты прорываешься и наносишь урон.", en = "You break through and deal damage." }
bands.partial.effects = [{ do = "attack" }]
options.flees.name = { ru = "Враг бежит", en = "The enemy runs" }
options.surrenders.name = { ru = "Враг сдаётся", en = "The enemy surrenders" }
options.position.name = { ru = "Выгодная позиция за тобой", en = "The better position is yours" }

[moves.covering_fire]
name = { ru = "Прикрывать огнём", en = "Covering Fire" }
text = { ru = "Ты не даёшь врагу поднять голову, пока свои делают дело.", en = "You keep the enemy''s heads down while your people get on with it." }
group = "combat"
target = { kind = "foe", optional = true }
roll.stats = { battle = "" }
bands.hit.text.ru = "Урон с −1 VOF, мастер выбирает состояние врага. Союзникам +1 к следующему ходу в этой сцене."
bands.hit.text.en = "Damage at −1 VOF, and the GM picks the enemy''s state. Allies take +1 to their next move in this scene."
bands.hit.effects = [
  { do = "attack", rows = -1, ranged = true },
  { do = "pick", by = "gm", at_least = 1 },
  { do = "forward", who = "allies", scene = true },
]
bands.partial.text = { ru = "Урон с −1 VOF, мастер выбирает состояние врага.", en = "Damage at −1 VOF, and the GM picks the enemy''s state." }
bands.partial.effects = [{ do = "attack", rows = -1, ranged = true }, { do = "pick", by = "gm", at_least = 1 }]

[moves.covering_fire.options.under_fire]
name = { ru = "Враг Под огнём", en = "The enemy is Under Fire" }
effects = [{ do = "suppress" }]

[moves.covering_fire.options.pinned]
name = { ru = "Враг Зажат, но укрылся", en = "The enemy is Pinned, but in cover" }
effects = [{ do = "suppress", at_least = 2 }, { do = "position", who = "target", cover = 1 }]

[moves.take_cover]
name = { ru = "В укрытие!", en = "Take Cover!" }
text.ru = "По тебе стреляют, и ты ныряешь куда придётся. Успех защищает уже от этого выстрела."
text.en = "The shooting starts and you dive for whatever is there. Success counts against this very shot."
group = "combat"
cost = { gear = 1 }
roll.stats = { resolve = "" }
bands.hit.text = { ru = "Укройся, затаись или то и другое. Ты Под огнём.", en = "Get behind cover, hide, or both. You are Under Fire." }
bands.hit.effects = [
  { do = "suppress", who = "actor", at_least = 1 },
  { do = "position", ask = "actor", factor = "concealed" },
]
bands.partial.text = { ru = "Укройся, затаись или то и другое. Ты Зажат.", en = "Get behind cover, hide, or both. You are Pinned." }
bands.partial.effects = [
  { do = "suppress", who = "actor", at_least = 2 },
  { do = "position", ask = "actor", factor = "concealed" },
]

[moves.push_yourself]
name = { ru = "Заставь себя", en = "Push Yourself" }
text.ru = "Больно, страшно или тошно, а делать надо. Успех снимает Под огнём и Зажат."
text.en = "It hurts, it scares you or it sickens you, and it must be done. Success clears Under Fire and Pinned."
group = "combat"
roll.stats = { resolve = "" }
bands.hit.text = { ru = "Ты берёшь себя в руки.", en = "You master yourself." }
bands.hit.effects = [{ do = "suppress", who = "actor", clear = true }]
bands.partial.text = { ru = "Справляешься, но окольным путём. Расскажи каким; цену назовёт мастер.", en = "You manage by a side road. Say which; the GM names the cost." }
bands.partial.effects = [
  { do = "suppress", who = "actor", clear = true },
  { do = "tell", by = "actor", prompt = { ru = "Как ты увиливаешь и почему?", en = "How do you dodge it, and why?" } },
  { do = "price", prompt = { ru = "Какова цена: время, неприятности, авторитет, стресс?", en = "What is the cost: time, trouble, standing, stress?" } },
]

[moves.battle_action]
name = { ru = "Боевое действие", en = "Battle Action" }
text = { ru = "Дерзкий приём в бою, для которого нет своего хода.", en = "A bold stroke in a fight that has no move of its own." }
group = "combat"
roll.stats.battle = { ru = "силой и напором", en = "by force and fury" }
roll.stats.skill = { ru = "головой и сноровкой", en = "by wits and craft" }
roll.stats.luck = { ru = "на авось", en = "on a prayer" }
bands.hit.text = { ru = "Всё вышло.", en = "It works." }
bands.partial.text = { ru = "Вышло, но ты подставился, и условия ставит мастер.", en = "It works, but leaves you exposed, and the GM sets the terms." }
bands.partial.effects = [
  { do = "price", prompt = { ru = "Предложи результат поскромнее, плохую сделку или дилемму.", en = "Offer a lesser result, a poor deal or a dilemma." } },
]

[moves.assess]
name = { ru = "Оценить ситуацию", en = "Assess" }
text = { ru = "Ты осматриваешься и соображаешь, что к чему. Вопрос задаётся до броска.", en = "You look around and size things up. Ask before you roll." }
group = "support"
question = { ru = "Что ты хочешь узнать?", en = "What do you want to know?" }
roll.stats = { skill = "" }
bands.hit.text = { ru = "Узнаёшь всё и можешь спросить ещё пару раз.", en = "You learn it all, and may ask a couple more." }
bands.hit.effects = [{ do = "tell", prompt = { ru = "Ответь подробно.", en = "Answer in full." } }]
bands.partial.text = { ru = "Узнаёшь главное, без подробностей.", en = "You learn the gist, with no detail." }
bands.partial.effects = [{ do = "tell", prompt = { ru = "Ответь коротко.", en = "Answer briefly." } }]
bands.miss.text = { ru = "Узнаёшь правду, но не всю.", en = "You learn the truth, but not all of it." }
bands.miss.effects = [{ do = "tell", prompt = { ru = "Не лги, но утаи часть.", en = "Tell no lie, but hold something back." } }]

[moves.rally]
name = { ru = "Собрать всех", en = "Rally" }
text = { ru = "Перед дракой ты говоришь своим нужные слова.", en = "Before a clash, you tell your people what they need to hear." }
group = "support"
roll.stats = { leadership = "" }
bands.hit.text = { ru = "Раздай товарищам три напутствия.", en = "Hand three of these to your comrades." }
bands.hit.effects = [{ do = "pick", count = 3, repeat = true }]
bands.partial.text = { ru = "Дай товарищу одно напутствие.", en = "Hand one of these to a comrade." }
bands.partial.effects = [{ do = "pick", repeat = true }]

[moves.rally.options.tough]
name = { ru = "Осторожнее там!", en = "Watch yourself!" }
text = { ru = "+1 Стойкость", en = "+1 Toughness" }
comrade = true
effects = [{ do = "counter", who = "target", counter = "tough" }]

[moves.rally.options.grit]
name = { ru = "Ты сделаешь это!", en = "You can do it!" }
text = { ru = "+1 Выдержка", en = "+1 Grit" }
comrade = true
effects = [{ do = "counter", who = "target", counter = "grit" }]

[moves.rally.options.gear]
name = { ru = "Береги патроны!", en = "Save your ammo!" }
text = { ru = "+1 Снаряжение", en = "+1 Gear" }
comrade = true
effects = [{ do = "counter", who = "target", counter = "gear" }]

[moves.help]
name = { ru = "Помочь", en = "Help" }
text = { ru = "Ты подставляешь плечо товарищу. К броску прибавляется твоя Связь с ним.", en = "You back a comrade up. Your Bond with them is added to the roll." }
group = "support"
target = { kind = "comrade" }
roll = { add = "bond", can_be_helped = false }

[moves.help.ways.roll]
name = { ru = "Помочь с броском", en = "Help with a roll" }
text = { ru = "Можно и после кубов, пока результат не закреплён.", en = "Even after the dice, until the result is settled." }
bands.hit.text = { ru = "Товарищу +1.", en = "They take +1." }
bands.hit.effects = [{ do = "assist" }]
bands.partial.text = { ru = "Товарищу +1, но его неприятности станут и твоими.", en = "They take +1, but their trouble becomes yours too." }
bands.partial.effects = [
  { do = "assist" },
  { do = "price", prompt = { ru = "Какая доля неприятностей достаётся помощнику?", en = "What share of the trouble falls on the helper?" } },
]

[moves.help.ways.trouble]
name = { ru = "Выручить из беды", en = "Help someone in trouble" }
text = { ru = "Приносит 1 опыт при любом броске.", en = "It earns 1 XP whatever the dice show." }
before = [{ do = "counter", counter = "xp" }]
bands.hit.text = { ru = "Выбери, чем помочь.", en = "Choose how you help." }
bands.hit.effects = [{ do = "pick" }]
bands.partial.text = { ru = "Выбери, чем помочь.", en = "Choose how you help." }
bands.partial.effects = [{ do = "pick" }]

[moves.help.options.condition]
name = { ru = "Снять состояние", en = "Remove a condition" }
effects = [{ do = "heal", who = "target", remedies = ["condition"] }]

[moves.help.options.stabilise]
name = { ru = "Стабилизировать", en = "Stabilise" }
effects = [{ do = "heal", who = "target", remedies = ["stabilise"] }]

[moves.help.options.stress]
name = { ru = "Снять 1 стресс", en = "Remove 1 stress" }
text = { ru = "Критический тоже.", en = "A critical one too." }
effects = [{ do = "heal", who = "target", remedies = ["critical_stress", "stress"] }]

[moves.help.options.medic]
name = { ru = "Медик! Обработать критическую рану", en = "Medic! Treat a critical wound" }
text = { ru = "Она становится обычной.", en = "It becomes an ordinary one." }
perk = "medic"
effects = [{ do = "heal", who = "target", remedies = ["critical_wound"] }]

[moves.blow_off_steam]
name = { ru = "Выпустить пар", en = "Blow Off Steam" }
text.ru = "Раз за передышку ты спускаешь деньги в своё удовольствие. Каждый бакс даёт +1 к броску, до +3."
text.en = "Once a rest, you blow money on a good time. Each dollar adds 1 to the roll, up to +3."
group = "rest"
once = "rest"
question = { ru = "Как ты отдыхаешь?", en = "How do you unwind?" }
roll.stake = { counter = "cash", most = 5, cap = 3 }
bands.hit.text = { ru = "Выбери два пункта.", en = "Pick two." }
bands.hit.effects = [{ do = "pick", count = 2 }]
bands.partial.text = { ru = "Выбери один пункт.", en = "Pick one." }
bands.partial.effects = [{ do = "pick" }]
bands.miss.text = { ru = "Деньги ушли впустую, и только.", en = "The money is gone, and that is the worst of it." }

[moves.blow_off_steam.options.bond]
name = { ru = "+1 Связь с товарищем", en = "+1 Bond with a comrade" }
text = { ru = "Он вправе ответить тем же.", en = "They may return it." }
comrade = true
effects = [{ do = "bond", mutual = true }]

[moves.blow_off_steam.options.wound]
name = { ru = "Залечить 1 рану", en = "Heal 1 wound" }
effects = [{ do = "heal", remedies = ["wound"] }]

[moves.blow_off_steam.options.stress]
name = { ru = "Снять 1 стресс", en = "Remove 1 stress" }
effects = [{ do = "heal", remedies = ["stress"] }]

[moves.scrounge]
name = { ru = "В поисках наживы", en = "Scrounge" }
text.ru = "Ты шаришь вокруг в надежде на добычу: Снаряжение или баксы, чаще всего 1–3."
text.en = "You poke around for a haul: Gear or cash, most often 1 to 3."
group = "rest"
roll.stats = { luck = "" }
bands.hit.text = { ru = "Добыча твоя. Выбери два пункта.", en = "You get a haul. Pick two." }
bands.hit.effects = [{ do = "pick", count = 2 }, { do = "loot", counters = ["gear", "cash"], jackpot = "jackpot" }]
bands.partial.text = { ru = "Добыча твоя. Выбери один пункт.", en = "You get a haul. Pick one." }
bands.partial.effects = [{ do = "pick" }, { do = "loot", counters = ["gear", "cash"], jackpot = "jackpot" }]
options.quickly.name = { ru = "Быстро", en = "Quickly" }
options.safely.name = { ru = "Без неприятностей", en = "With no trouble" }
options.jackpot.name = { ru = "Джекпот: сразу 6", en = "Jackpot: a full 6" }

[moves.insist]
name = { ru = "Настоять", en = "Insist" }
text.ru = "Ты давишь, чтобы вышло по-твоему. Персонаж игрока может упереться ценой стресса."
text.en = "You lean on someone to have it your way. A player''s character can dig in, at a cost in stress."
group = "social"
target = { kind = "anyone", optional = true }
roll.stats = { leadership = "" }
bands.hit.text = { ru = "Будет по-твоему. Отказ стоит 2 стресса.", en = "You have your way. Refusing costs 2 stress." }
bands.hit.effects = [{ do = "pick", by = "target", at_least = 1, among = ["obey", "resist_hard"], players_only = true }]
bands.partial.text = { ru = "Будет по-твоему. Отказ стоит 1 стресс.", en = "You have your way. Refusing costs 1 stress." }
bands.partial.effects = [{ do = "pick", by = "target", at_least = 1, among = ["obey", "resist"], players_only = true }]
options.obey.name = { ru = "Уступить", en = "Give in" }
options.resist.name = { ru = "Упереться: 1 стресс", en = "Dig in: 1 stress" }
options.resist.effects = [{ do = "harm", who = "target", stress = 1 }]
options.resist_hard.name = { ru = "Упереться: 2 стресса", en = "Dig in: 2 stress" }
options.resist_hard.effects = [{ do = "harm", who = "target", stress = 2 }]

[moves.right_person]
name = { ru = "Нужный человек", en = "The Right Person" }
text.ru = "Ты ищешь того, кто всё уладит. Вместо Лидерства можно бросить на потраченные $1–3."
text.en = "You look for someone who can fix things. You may roll on $1–3 spent in place of Leadership."
group = "social"
roll.stats = { leadership = "" }
roll.stake = { counter = "cash", most = 3, cap = 3 }
bands.hit.text = { ru = "Такой человек есть.", en = "There is such a person." }
bands.partial.text = { ru = "Человек есть, но с оговоркой на выбор мастера.", en = "There is, with a catch of the GM''s choosing." }
bands.partial.effects = [{ do = "pick", by = "gm", at_least = 1 }]

[moves.right_person.options.pay_more]
name = { ru = "Это обойдётся дороже", en = "It will cost more" }
effects = [{ do = "price", prompt = { ru = "Сколько придётся доплатить?", en = "How much more?" } }]

[moves.right_person.options.almost]
name = { ru = "Не совсем тот", en = "Not quite the one" }
text = { ru = "Умеет меньше, сделает не всё или не вовремя сорвётся.", en = "Less able, good for only part of it, or likely to fold." }

[moves.right_person.options.bad_blood]
name = { ru = "Между вами старая ссора", en = "There is bad blood" }
text = { ru = "Разговор будет тяжёлым.", en = "The talk will be a hard one." }

[moves.legal]
name = { ru = "Юридические тонкости", en = "Legal Niceties" }
text = { ru = "Ты выправляешь бумаги или гасишь дело, пока оно не дошло до судьи.", en = "You fix the papers, or bury a case before it reaches a judge." }
group = "social"
shows_tag = "legal"
roll.stats = { luck = "" }
bands.hit.text = { ru = "Дело закрыто.", en = "The matter is closed." }
bands.partial.text = { ru = "Дело закрыто за $1.", en = "The matter is closed, for $1." }
bands.partial.effects = [{ do = "pay", counter = "cash" }]
bands.miss.text = { ru = "Легко отделаться не выйдет.", en = "You will not get off lightly." }

[moves.gang]
name = { ru = "Братва", en = "The Gang" }
text = { ru = "Твои люди разбираются с делом без тебя.", en = "Your people handle something without you." }
group = "social"
target = { kind = "unit", optional = true }
roll.stats.battle = { ru = "бой на равных", en = "an even fight" }
roll.stats.resolve = { ru = "штурм против превосходящих сил", en = "storming a stronger foe" }
roll.stats.skill = { ru = "тихая работа", en = "quiet work" }
roll.stats.leadership = { ru = "рискованные переговоры", en = "risky talks" }
roll.stats.luck = { ru = "надежда только на чудо", en = "nothing left but hope" }
bands.hit.text = { ru = "Они справились.", en = "They pull it off." }
bands.partial.text = { ru = "Справились, но возможны раненые и убитые.", en = "They pull it off, perhaps with wounded or dead." }
bands.partial.effects = [{ do = "tell", prompt = { ru = "Кому из братвы досталось?", en = "Who in the gang paid for it?" } }]

# ---------------------------------------------------------------- Procedures

[procedures.stat_roll]
name = { ru = "Бросок на показатель", en = "Stat roll" }
text = { ru = "Для тупика, из которого не выводит ни один ход.", en = "For a deadlock that no move resolves." }
group = "other"
roll.stats = { battle = "", resolve = "", skill = "", leadership = "", luck = "" }
bands.hit.text = { ru = "Успех.", en = "Success." }
bands.partial.text = { ru = "Успех с осложнением.", en = "Success, with a complication." }

[procedures.enlist]
name = { ru = "Вступить в клуб", en = "Join the club" }
text = { ru = "Профиль, перк, оружие и 1d6 баксов.", en = "A profile, a perk, a weapon and 1d6 dollars." }
listed = false
action = false
once = "ever"
before = [{ do = "playbook", equip = true }, { do = "counter", counter = "cash", dice = 1 }]

[procedures.change_playbook]
name = { ru = "Сменить профиль", en = "Change profile" }
text = { ru = "Прибавки старого профиля заменяются прибавками нового.", en = "What the old profile gave is replaced by what the new one gives." }
group = "other"
action = false
before = [{ do = "playbook" }]

[procedures.advance]
name = { ru = "Взять развитие", en = "Take an advance" }
text = { ru = "Обменяй 5 опыта на пункт из списка.", en = "Trade 5 XP for an item on the list." }
group = "other"
action = false
before = [{ do = "advance" }]

[procedures.buy]
name = { ru = "Купить", en = "Buy" }
text = { ru = "Снаряжение идёт по $1. На остальное цену назначает мастер.", en = "Gear is $1 a point. The GM prices everything else." }
group = "rest"
action = false
before = [{ do = "shop", money = "cash", prices = { gear = 1 } }]

[procedures.give]
name = { ru = "Передать или потратить", en = "Give or spend" }
text = { ru = "Отдай товарищу баксы или Снаряжение либо просто потрать их.", en = "Hand cash or Gear to a comrade, or just spend it." }
group = "rest"
action = false
target = { kind = "comrade", optional = true }
before = [{ do = "give", counters = ["cash", "gear"] }]

[procedures.repair]
name = { ru = "Ремонт", en = "Repair" }
text = { ru = "Сними состояния с транспорта. Цену в баксах и Снаряжении назначает мастер.", en = "Clear a vehicle''s conditions. The GM sets the price in cash and Gear." }
group = "ride"
action = false
target = { kind = "vehicle" }
before = [{ do = "repair", counters = ["cash", "gear"] }]

[procedures.put_out]
name = { ru = "Сбить пламя", en = "Put out the fire" }
text = { ru = "Ты бросаешь всё и тушишь себя.", en = "You drop everything and put yourself out." }
group = "other"
actors = ["character", "unit", "vehicle"]
before = [{ do = "condition", condition = "burning", on = false }]

[procedures.burn]
name = { ru = "Горение", en = "Burning" }
text = { ru = "Огонь наносит урон, который назначит мастер.", en = "The fire deals what harm the GM says." }
actors = ["character", "unit", "vehicle"]
listed = false
action = false
before = [{ do = "harm", wounds = 1, ask = true }]

[procedures.shock_check]
name = { ru = "Проверка на шок", en = "Shock check" }
text = { ru = "Чистые 2d6 после раны от шокового оружия.", en = "A bare 2d6 after a wound from a shock weapon." }
actors = ["character", "unit", "vehicle"]
listed = false
action = false
target = { kind = "anyone", optional = true }
roll = { miss_xp = false, takes_bonuses = false, can_be_helped = false }
bands.hit.text = { ru = "Цель обезврежена.", en = "The target is incapacitated." }
bands.hit.effects = [{ do = "condition", who = "target", condition = "stunned" }]
bands.partial.text = { ru = "Цель обезврежена.", en = "The target is incapacitated." }
bands.partial.effects = [{ do = "condition", who = "target", condition = "stunned" }]
bands.miss.text = { ru = "Цель устояла.", en = "The target stays up." }

[procedures.npc_attack]
name = { ru = "Атака НПЦ", en = "NPC attack" }
text = { ru = "Без проверки: сразу кубы урона.", en = "No check: straight to the damage dice." }
group = "combat"
actors = ["character", "unit", "vehicle"]
gm_only = true
target = { kind = "foe", optional = true }
before = [{ do = "attack" }]

[procedures.ignore]
name = { ru = "Не помог товарищу", en = "Failed to help" }
text.ru = "Мог выручить и не стал: стресс по величине своей Связи, а Связи обоих падают до нуля."
text.en = "You could have helped and did not: stress equal to your Bond, and both Bonds drop to zero."
group = "other"
gm_only = true
action = false
target = { kind = "comrade" }
before = [{ do = "harm", bond_stress = true }, { do = "bond", of = "both", zero = true }]

[procedures.death]
name = { ru = "Смерть", en = "Death" }
text = { ru = "Мастер подтверждает гибель персонажа.", en = "The GM confirms that a character has died." }
group = "other"
gm_only = true
action = false
before = [{ do = "die" }]

[procedures.new_rest]
name = { ru = "Объявить передышку", en = "Call a rest" }
text = { ru = "Каждый снова может Выпустить пар.", en = "Everyone can Blow Off Steam again." }
group = "rest"
actors = []
action = false
before = [{ do = "new_rest" }]

[procedures.refill]
name = { ru = "Восполнить Стойкость и Выдержку", en = "Refill Toughness and Grit" }
text = { ru = "У всех персонажей запасы возвращаются к базовым.", en = "Every character''s pools return to their base." }
group = "rest"
actors = []
action = false
before = [{ do = "refill" }]

[procedures.field_fix]
name = { ru = "Ремонт на обочине", en = "Roadside fix" }
text = { ru = "Проволока, изолента и крепкое слово.", en = "Wire, tape and bad language." }
starter = true
group = "ride"
perk = "wrench"
target = { kind = "vehicle" }
roll.stats = { skill = "" }
bands.hit.text = { ru = "Чинишь из того, что под рукой.", en = "You fix it with what is lying around." }
bands.hit.effects = [{ do = "repair" }]
bands.partial.text = { ru = "Чинишь, истратив 1 Снаряжение.", en = "You fix it, and use up 1 Gear." }
bands.partial.effects = [{ do = "pay", counter = "gear" }, { do = "repair" }]

[procedures.keep_oath]
name = { ru = "Слово клуба", en = "The club''s word" }
text = { ru = "Ты сдержал обещание себе в убыток: 1 опыт.", en = "You kept a promise at your own expense: 1 XP." }
starter = true
group = "social"
perk = "oath"
action = false
once = "rest"
before = [{ do = "counter", counter = "xp" }]

# ---------------------------------------------------------------- Perks and profiles

[perks.medic]
name = { ru = "Медик!", en = "Medic!" }
text.ru = "Выручая товарища ходом «Помочь», ты можешь превратить его критическую рану в обычную."
text.en = "When you Help someone in trouble, you can turn their critical wound into an ordinary one."
starter = true

[perks.thick_hide]
name = { ru = "Дублёная шкура", en = "Thick hide" }
text = { ru = "+1 Стойкость.", en = "+1 Toughness." }
starter = true
counters = { tough = 1 }

[perks.cold_blood]
name = { ru = "Холодная кровь", en = "Cold blood" }
text = { ru = "+1 Выдержка.", en = "+1 Grit." }
starter = true
counters = { grit = 1 }

[perks.heavy_hand]
name = { ru = "Тяжёлая рука", en = "Heavy hand" }
text = { ru = "+1d к урону в драке.", en = "+1d of damage in a brawl." }
starter = true
attack = { dice = 1, weapons = ["melee"] }

[perks.dead_eye]
name = { ru = "Верный глаз", en = "Dead eye" }
text = { ru = "+1 VOF огнестрелу за 1 Снаряжение.", en = "+1 VOF with a firearm for 1 Gear." }
starter = true
attack = { rows = 1, weapons = ["firearm"], cost = { gear = 1 } }

[perks.scary]
name = { ru = "Страшная рожа", en = "Mean face" }
text = { ru = "Настоять можно Битвой.", en = "You can Insist with Battle." }
starter = true
knack = { moves = ["insist"], stat = "battle" }

[perks.born_to_ride]
name = { ru = "Родился в седле", en = "Born in the saddle" }
text = { ru = "+1 к ходу «По газам!».", en = "+1 to Floor It!" }
starter = true
knack = { moves = ["floor_it"], bonus = 1 }

[perks.road_pirate]
name = { ru = "Дорожный пират", en = "Road pirate" }
text = { ru = "Атаковать транспорт можно Мастерством.", en = "You can Attack a Vehicle with Skill." }
starter = true
knack = { moves = ["attack_vehicle"], stat = "skill" }

[perks.wrench]
name = { ru = "Золотые руки", en = "Good with a wrench" }
text = { ru = "Открывает ход «Ремонт на обочине».", en = "You gain the Roadside fix move." }
starter = true

[perks.preacher]
name = { ru = "Проповедник", en = "Preacher" }
text = { ru = "При успехе хода «Собрать всех» — на одно напутствие больше.", en = "One more to hand out when you Rally." }
starter = true
knack = { moves = ["rally"], picks = 1 }

[perks.lawyer]
name = { ru = "Свой адвокат", en = "A lawyer on call" }
text = { ru = "+2 к Юридическим тонкостям за $1.", en = "+2 to Legal Niceties for $1." }
starter = true
knack = { moves = ["legal"], bonus = 2, cost = { cash = 1 } }

[perks.magpie]
name = { ru = "Нюх на добычу", en = "A nose for loot" }
text = { ru = "При успехе В поисках наживы — на один пункт больше.", en = "One more pick when you Scrounge." }
starter = true
knack = { moves = ["scrounge"], picks = 1 }

[perks.oath]
name = { ru = "Слово клуба", en = "The club''s word" }
text = { ru = "Раз между передышками получи 1 опыт, сдержав обещание себе в убыток.", en = "Once between rests, take 1 XP for keeping a promise at your own expense." }
starter = true

[playbooks.enforcer]
name = { ru = "Громила", en = "Enforcer" }
text = { ru = "Входит первым, выходит последним.", en = "First through the door and last out of it." }
starter = true
stats = { battle = 2 }
free_stat = 1
counters = { tough = 2 }
perks = ["heavy_hand", "thick_hide", "scary", "dead_eye"]
weapons = ["bat", "knuckles", "shotgun"]

[playbooks.road_captain]
name = { ru = "Дорожный капитан", en = "Road captain" }
text = { ru = "Знает каждый поворот и каждую гайку.", en = "Knows every bend and every bolt." }
starter = true
stats = { skill = 2 }
free_stat = 1
start = { gear = 3 }
perks = ["born_to_ride", "road_pirate", "wrench", "magpie"]
weapons = ["pistol", "smg", "knuckles"]

[playbooks.president]
name = { ru = "Вожак", en = "Chief" }
text = { ru = "Говорит за клуб и отвечает за него.", en = "Speaks for the club, and answers for it." }
starter = true
stats = { leadership = 2 }
free_stat = 1
counters = { grit = 2 }
perks = ["preacher", "lawyer", "oath", "cold_blood"]
weapons = ["pistol", "knife", "taser"]

[playbooks.veteran]
name = { ru = "Ветеран", en = "Veteran" }
text = { ru = "Видал и похуже. Носит с собой жгут.", en = "Has seen worse. Carries a tourniquet." }
starter = true
stats = { resolve = 2 }
free_stat = 1
counters = { grit = 1 }
start = { gear = 2 }
perks = ["medic", "dead_eye", "cold_blood", "thick_hide"]
weapons = ["carbine", "pistol", "knife"]

# ---------------------------------------------------------------- Reference

[topics.checks]
name = { ru = "Проверки", en = "Checks" }
text.ru = "Брось 2d6 и прибавь показатель. 10+ — чистый успех. 7–9 — успех с оговоркой. 6 и меньше — провал: ты получаешь 1 опыт, а что случилось, говорит мастер."
text.en = "Roll 2d6 and add a stat. 10+ is a clean success. 7–9 is a success with a catch. 6 or less is a miss: you take 1 XP, and the GM says what happens."

[topics.peace]
name = { ru = "Мирная жизнь", en = "Peaceful play" }
text.ru = "Вне боя и погони кубы почти не нужны. Исход разговора решают расклад сил, козыри и здравый смысл. Для спорных случаев есть ходы, для тупика — бросок на показатель."
text.en = "Outside fights and chases the dice are seldom needed. Numbers, leverage and common sense settle a talk. Moves are for disputes, and a stat roll is for a deadlock."

[topics.attack]
name = { ru = "Атака по шагам", en = "An attack, step by step" }
text.ru = """1. Назови оружие, режим и цели и сделай проверку.
2. Персонаж под обстрелом может попробовать уйти В укрытие.
3. Обстоятельства сдвигают строку. Укрытие и каждый шаг от удобной оружию дистанции отнимают кубы.
4. Брось урон. Жертва тратит Стойкость и Выдержку, остальное отмечает на листе."""
text.en = """1. Name the weapon, the mode and the targets, and make the check.
2. A character who is shot at may try to Take Cover.
3. Circumstances shift the row. Cover, and each step from the weapon''s own range, remove dice.
4. Roll damage. The victim spends Toughness and Grit, and marks the rest."""

[topics.chase]
name = { ru = "Погоня", en = "Chases" }
text.ru = "У каждого седока своя дистанция до цели, и ход «По газам!» меняет её на шаг. Стрельба, таран и прыжок на борт — это ход «Атаковать транспорт»."
text.en = "Each rider has their own range to the quarry, and Floor It! changes it by a step. Shooting, ramming and boarding all go through Attack a Vehicle."

# ---------------------------------------------------------------- Rulings
# Our defaults where the game is silent. One with `keys` appears on the house-rules page.

[rulings.fire_table]
name = { ru = "Таблица VOF", en = "The VOF table" }
text.ru = "В тексте игры таблица не сохранилась. Мы взяли её из The Regiment: Colonial Marines 2.5; для этой игры она вероятна, но не подтверждена."
text.en = "The table is lost from the game''s text. Ours is that of The Regiment: Colonial Marines 2.5, which is likely for this game but unconfirmed."
keys = ["fire.rows"]

[rulings.overflow]
name = { ru = "За краем таблицы", en = "Off the end of the table" }
text.ru = "Как далеко ни вышел бы VOF за таблицу, урон меняется на один куб. Можно считать и по кубу за шаг."
text.en = "However far the VOF goes off the table, damage changes by one die. You can count a die for each step instead."
keys = ["fire.overflow"]

[rulings.pools]
name = { ru = "Запас Стойкости и Выдержки", en = "The Toughness and Grit pools" }
text.ru = "Потраченные пункты сами не возвращаются: их восполняет мастер, а «Собрать всех» может поднять запас выше базового. Если отключить трату, пункты вычитаются из каждого урона и не убывают."
text.en = "Spent points do not come back by themselves: the GM refills them, and Rally can lift a pool above its base. With spending off, the points are subtracted from all harm and never run down."
keys = ["counters.tough.start", "counters.grit.start", "harm.wound_defence.spent", "harm.stress_defence.spent"]

[rulings.bonds]
name = { ru = "Как устроена Связь", en = "How Bonds work" }
text.ru = "Игра Связь не определяет. У нас она односторонняя, начинается с 0 и не сбрасывается; выше +3 лист предупреждает. Связь с погибшим уходит в архив без опыта."
text.en = "The game never defines a Bond. Ours runs one way, starts at 0 and never rolls over; the sheet warns above +3. A Bond with the dead is archived, with no XP."
keys = ["bonds.max", "bonds.warn_above", "bonds.rolls_over_to"]

[rulings.zeroed_bond]
name = { ru = "Опыт за обнулённую Связь", en = "XP for a zeroed Bond" }
text.ru = "Опыт получает каждый, чья Связь была выше нуля и упала до него. Отказ в помощи обнуляет обе. Так написано в игре, хотя это и награда за предательство."
text.en = "Everyone whose Bond falls from above zero to zero takes XP. Failing to help zeroes both. The game says so, although it rewards betrayal."
keys = ["bonds.xp_when_zeroed"]

[rulings.late_help]
name = { ru = "Помощь после броска", en = "Help after the roll" }
text.ru = "Если +1 меняет исход, результат ждёт помощи, пока бросавший или мастер его не закрепит. Опыт и выбор зависят от итоговой суммы. Без этого правила помогать надо заранее."
text.en = "If +1 would change the outcome, the result waits for help until the roller or the GM settles it. XP and choices follow the final total. Without this rule, help must come first."
keys = ["late_help"]

[rulings.taser]
name = { ru = "Тазер с 0d", en = "The taser''s 0d" }
text.ru = "Один куб есть всегда, поэтому тазер бросает 1d, даже на 10+. Стресс отбрасывается. Проверка на шок идёт после раны, которую не погасила Стойкость."
text.en = "There is always one die, so a taser rolls 1d, even on 10+. Stress is dropped. The shock check follows a wound that Toughness did not stop."
keys = ["weapons.taser.damage", "tags.shock.stress"]

[rulings.levels]
name = { ru = "Уровни", en = "Levels" }
text.ru = "Игра не говорит, откуда берётся уровень. У нас это 1 плюс число развитий. С четвёртого за 5 опыта по разу покупаются Выдержка и Стойкость. Лимиты развитий считаются на персонажа."
text.en = "The game does not say where levels come from. Ours is 1 plus the advances taken. From level 4, Grit and Toughness can be bought once each for 5 XP. Limits on advances are per character."
keys = ["advancement.first_level", "advancement.options.grit.level", "advancement.options.tough.level"]

[rulings.rolls]
name = { ru = "Броски и модификаторы", en = "Rolls and modifiers" }
text.ru = "Проверка — это 2d6; «успех» и «удача» в ходах значат 7+. Прибавки из разных источников складываются без потолка. Опыт даёт любой провал, но не урон и не проверка на шок. Показатель из нескольких предлагает игрок, мастер может поправить."
text.en = "A check is 2d6, and success means 7+. Bonuses from different sources add up with no cap. Any miss gives XP, but damage dice and shock checks never do. Where several stats fit, the player proposes one and the GM may correct it."

[rulings.options]
name = { ru = "Выбор опций", en = "Picking options" }
text.ru = "Можно взять меньше положенного. Повторять опцию можно только в ходе «Собрать всех», и себе напутствие не дают. В поисках наживы игрок называет вид добычи, мастер — количество; джекпот заменяет его на 6."
text.en = "You may take fewer than allowed. Only Rally lets you repeat an option, and never on yourself. In Scrounge the player names the kind of haul and the GM its size; a jackpot replaces that with 6."

[rulings.money]
name = { ru = "Броски на деньги", en = "Rolling on money" }
text.ru = "Потраченное прибавляется вместо показателя и пропадает даже при провале. Выпустить пар стоит хотя бы $1 и лечит только некритическое. Если на Юридические тонкости нет $1, платит товарищ либо мастер выбирает между долгом и провалом."
text.en = "What you spend is added in place of a stat, and is gone even on a miss. Blow Off Steam costs at least $1 and heals nothing critical. With no $1 for Legal Niceties, a comrade pays or the GM chooses between debt and failure."

[rulings.damage_sum]
name = { ru = "Подсчёт урона", en = "Adding up damage" }
text.ru = "Сначала строки, потом кубы, минимум в 1d — в самом конце. Поэтому и основательное укрытие пропускает куб, если мастер не решит, что выстрела нет. Перемещение обеих сторон считается один раз. Стойки обоих бойцов складываются и держатся до смены или конца драки."
text.en = "Rows first, then dice, and the floor of 1d last of all. So even solid cover lets a die through, unless the GM rules out the shot. Movement counts once if both sides move. Both fighters'' stances add up, and last until changed or the fight ends."

[rulings.placing_harm]
name = { ru = "Куда ложится урон", en = "Where harm lands" }
text.ru = "Порядок: защиты, стресс, раны, криты. Стресс размещает жертва; место раны она предлагает, а решает мастер. Вторая рана делает тот же бокс критическим, но до этого её можно погасить Стойкостью. Реакция на стресс — напоминание до следующего действия, не запрет. Что лечить, выбирает игрок."
text.en = "The order is defences, stress, wounds, criticals. The victim places stress and proposes where a wound lands; the GM decides. A second wound makes that same box critical, but Toughness can stop it first. A stress reaction is a reminder until your next action, never a bar. The player picks what is healed."

[rulings.suppression]
name = { ru = "Под огнём и Зажат", en = "Under Fire and Pinned" }
text.ru = "Штраф действует на собственные атаки: −1, −2, −3 и дальше. Снимается целиком: успехом в «Заставь себя», помощью товарища или мастером в конце сцены. «В укрытие!» требует Снаряжения, и оно пропадает даже при провале. +1 от прикрытия получает каждый союзник до конца сцены."
text.en = "The penalty is to your own attacks: −1, −2, −3 and so on. It all goes at once: on a success at Push Yourself, by a comrade''s help, or when the GM ends the scene. Take Cover needs Gear, which is lost even on a miss. Covering Fire''s +1 goes to each ally until the scene ends."

[rulings.help]
name = { ru = "Помощь и критические раны", en = "Help and critical wounds" }
text.ru = "Помощь с броском даёт опыт только при провале; выручка из беды — 1, а при провале 2, и на 7–9 обходится без осложнений. Критический стресс снимает лишь она. Критическую рану делает обычной только помощник с перком «Медик!» или мастер по сюжету. Бросил ли кто товарища, решает мастер, а не таймер."
text.en = "Helping a roll gives XP only on a miss. Helping someone in trouble gives 1, or 2 on a miss, and has no catch on 7–9. Only it removes critical stress. A critical wound is eased only by a helper with Medic!, or by the GM through the story. The GM, never a timer, decides that someone failed to help."

[rulings.modes]
name = { ru = "Режимы огня и зоны", en = "Fire modes and areas" }
text.ru = "Оптика и Скорострельное дают свою прибавку один раз. Очередь с беглым огнём не сочетается и бьёт Случайным даже по главной цели. По площади: одна проверка, урон каждому отдельно, цели определяет мастер. +1d на 10+ даёт только обычная стрельба; в других ходах второй проверки нет."
text.en = "Optics and Rapid each give their bonus once. A burst cannot be combined with rapid fire, and is Incidental even for the main target. An area attack has one check and a damage roll for each target, whom the GM decides. Only plain shooting adds 1d on 10+; other moves need no second check."

[rulings.weapons]
name = { ru = "Оружие и дистанции", en = "Weapons and ranges" }
text.ru = "Шаги считаются до ближайшей удобной дистанции, в обе стороны. Тазер и огнемёт работают и Близко. Рукопашный ход годится и для оружия; ответного удара сам по себе не вызывает. Оружие без тега летально, кулаки и тазер — нет. Остальные теги как в игре: у ракетницы нет AP, гранаты не Одноразовые."
text.en = "Steps are counted to the weapon''s nearest range, either way. The taser and flamethrower work at Close too. The brawling move covers melee weapons, with no automatic counter-blow. Untagged weapons are lethal; fists and the taser are not. Other tags are as printed: no AP on the rocket launcher, no Single-use on grenades."

[rulings.vehicles]
name = { ru = "Транспорт, погони и НПЦ", en = "Vehicles, chases and NPCs" }
text.ru = "Прочность, таран, цены, ремонт и урон от огня назначает мастер. Крит по транспорту предлагается как серьёзное состояние. Таран требует хода «Атаковать транспорт». Ушла ли цель за Экстремальную дистанцию и выбыл ли НПЦ, решает мастер."
text.en = "The GM sets durability, ramming damage, prices, repairs and harm from fire. A critical on a vehicle is proposed as a serious condition. Ramming takes Attack a Vehicle. The GM judges an escape past Extreme, and when an NPC is out."

[rulings.starter_content]
name = { ru = "Профили, перки и заготовки", en = "Profiles, perks and presets" }
text.ru = "Игра упоминает профили и перки, но не перечисляет их. Здешние придуманы нами; мастер может их менять и добавлять свои. Три опечатки оригинала исправлены, поиск находит оба написания."
text.en = "The game mentions profiles and perks without listing them. These are ours, and a GM can change them or add more. Three typos of the original are corrected, and search finds both spellings."
');
INSERT INTO "library_version" VALUES('329d1eb68fa6bad21db619e64c77c47854d11555219dfd1972af9cf416146355','# The Open Road: a short rulebook to start your own from. docs/hacks.md walks through it.
format = 1
name = { ru = "Большая дорога", en = "The Open Road" }
text.ru = "Простая игра о путниках в опасном краю: четыре показателя, шкала ран и шесть ходов. Удобная основа для своего хака."
text.en = "A plain game of travellers in a dangerous land: four stats, a track of wounds and six moves. A good base for a hack of your own."
credit.ru = "Написана для Muster. Схема Powered by the Apocalypse придумана Винсентом и Мегги Бейкер."
credit.en = "Written for Muster. Powered by the Apocalypse is the design of Vincent and Meguey Baker."
accent = "steel"
stat_move = "risk"

# The word before each = or in each [heading] is an id. Sheets store ids, so a name can change and lose nothing.
[stats]
might = { name = { ru = "Сила", en = "Might" }, text = { ru = "Мышцы и упорство.", en = "Muscle and stubbornness." } }
grace = { name = { ru = "Ловкость", en = "Grace" }, text = { ru = "Быстрые руки, тихий шаг.", en = "Quick hands and a quiet step." } }
wits = { name = { ru = "Ум", en = "Wits" }, text = { ru = "Острый глаз и память.", en = "A sharp eye and a long memory." } }
heart = { name = { ru = "Сердце", en = "Heart" }, text = { ru = "Тепло и убеждённость.", en = "Warmth and conviction." } }

[counters.xp]
name = { ru = "Опыт", en = "XP" }
text = { ru = "Даётся за каждый провал.", en = "Every miss gives one." }
pips = 5

[counters.supplies]
name = { ru = "Припасы", en = "Supplies" }
text = { ru = "Еда, бинты и всё, что влезло в мешок.", en = "Food, bandages and whatever fits in the pack." }
start = 3
max = 5

[harm]
text.ru = "Каждая рана занимает бокс. Вторая рана в том же боксе — крест, и ты падаешь. Крест при заполненной шкале — смерть."
text.en = "Each wound takes a box. A second wound in one box is a cross, and you go down. A cross when the track is full is death."
on_critical = [{ do = "condition", condition = "down" }]

# A harm track: one box for each line.
[harm.wounds]
grazed.name = { ru = "Задет", en = "Grazed" }
hurt.name = { ru = "Ранен", en = "Hurt" }
battered.name = { ru = "Изранен", en = "Battered" }
spent.name = { ru = "Еле жив", en = "Barely standing" }

[conditions.down]
name = { ru = "Повержен", en = "Down" }
text = { ru = "Драться нельзя, пока не обработана тяжёлая рана.", en = "You cannot fight until the bad wound is tended." }
tone = "bad"
ends = "critical"
forbids = ["fight"]

[advancement]
text = { ru = "Пять опыта — одно развитие.", en = "Five XP buy an advance." }
xp = "xp"
cost = { xp = 5 }
options.stat = { name = { ru = "+1 к показателю", en = "+1 to a stat" }, times = 3, effects = [{ do = "stat" }] }
options.perk = { name = { ru = "Новый талант", en = "A new talent" }, times = 3, effects = [{ do = "perk" }] }

[creation]
text = { ru = "Выбери призвание и один его талант.", en = "Choose a calling and one of its talents." }
playbook_name = { ru = "Призвание", en = "Calling" }
perks_name = { ru = "Таланты", en = "Talents" }
move = "enlist"

[units]
tracked = false

# A move with several stats lets the player choose.
[moves.risk]
name = { ru = "Рискнуть", en = "Take a Risk" }
text = { ru = "Ты берёшься за дело, которое может плохо кончиться.", en = "You try something that could end badly." }
roll.stats = { might = "", grace = "", wits = "", heart = "" }
bands.hit.text = { ru = "Получилось.", en = "You do it." }
bands.partial.text = { ru = "Получилось, но не даром.", en = "You do it, at a price." }
bands.partial.effects = [{ do = "price", prompt = { ru = "Чего это стоило?", en = "What does it cost?" } }]

[moves.fight]
name = { ru = "Схватиться", en = "Fight" }
text = { ru = "Ты пускаешь в ход силу против того, кто даст сдачи.", en = "You use force on someone who hits back." }
roll.stats = { might = "" }
bands.hit.text = { ru = "Ты берёшь верх.", en = "You get the better of them." }
bands.partial.text = { ru = "Ты берёшь верх и получаешь рану.", en = "You get the better of them, and take a wound." }
bands.partial.effects = [{ do = "harm", wounds = 1 }]
bands.miss.text = { ru = "Тебе крепко досталось.", en = "It goes badly for you." }
bands.miss.effects = [{ do = "harm", wounds = 2, ask = true }]

# `pick` offers the move''s options, and the effects of those chosen follow.
[moves.scout]
name = { ru = "Разведать", en = "Scout" }
text = { ru = "Ты изучаешь местность впереди.", en = "You study the country ahead." }
roll.stats = { wits = "" }
bands.hit = { text = { ru = "Выбери два.", en = "Pick two." }, effects = [{ do = "pick", count = 2 }] }
bands.partial = { text = { ru = "Выбери одно.", en = "Pick one." }, effects = [{ do = "pick" }] }
options.path = { name = { ru = "Удобная тропа: +1 к следующему броску", en = "A good path: +1 to your next roll" }, effects = [{ do = "forward" }] }
options.food = { name = { ru = "Съестное: +1 Припасы", en = "Something to eat: +1 Supplies" }, effects = [{ do = "counter", counter = "supplies" }] }
options.danger.name = { ru = "Опасность замечена вовремя", en = "A danger seen in time" }
options.danger.effects = [{ do = "tell", prompt = { ru = "Что поджидает впереди?", en = "What lies in wait?" } }]

[moves.persuade]
name = { ru = "Уговорить", en = "Persuade" }
text = { ru = "Ты просишь о том, чего тебе не должны.", en = "You ask for something that you are not owed." }
roll.stats = { heart = "" }
bands.hit.text = { ru = "Тебе идут навстречу.", en = "They agree." }
bands.partial.text = { ru = "Согласны, но ждут услуги взамен.", en = "They agree, and want a favour back." }
bands.partial.effects = [{ do = "tell", prompt = { ru = "Какой услуги они ждут?", en = "What favour do they want?" } }]

[moves.aid]
name = { ru = "Подсобить", en = "Lend a Hand" }
text = { ru = "Ты помогаешь спутнику в том, что он затеял.", en = "You help a companion with what they are about to try." }
target = { kind = "comrade" }
roll.stats = { heart = "" }
bands.hit = { text = { ru = "Ему +2 к следующему броску.", en = "They take +2 to their next roll." }, effects = [{ do = "forward", who = "target", value = 2 }] }
bands.partial = { text = { ru = "Ему +1 к следующему броску.", en = "They take +1 to their next roll." }, effects = [{ do = "forward", who = "target" }] }

# A move with no roll keeps its effects in `before`.
[moves.camp]
name = { ru = "Привал", en = "Make Camp" }
text = { ru = "Поешь и выспись: залечи рану или сделай тяжёлую обычной.", en = "Eat and sleep: heal a wound, or ease a bad one." }
cost = { supplies = 1 }
before = [{ do = "heal", remedies = ["critical_wound", "wound"] }]

# Procedures are made like moves, and hold the bookkeeping.
[procedures.enlist]
name = { ru = "Выйти в путь", en = "Set out" }
listed = false
action = false
once = "ever"
before = [{ do = "playbook", equip = true }]

[procedures.change_playbook]
name = { ru = "Сменить призвание", en = "Change calling" }
action = false
before = [{ do = "playbook" }]

[procedures.advance]
name = { ru = "Взять развитие", en = "Take an advance" }
action = false
before = [{ do = "advance" }]

[procedures.give]
name = { ru = "Поделиться", en = "Share" }
action = false
target = { kind = "comrade", optional = true }
before = [{ do = "give", counters = ["supplies"] }]

[procedures.death]
name = { ru = "Смерть", en = "Death" }
gm_only = true
action = false
before = [{ do = "die" }]

# Only a character with the perk `herbs` can make this one.
[procedures.tend]
name = { ru = "Перевязать", en = "Tend" }
text = { ru = "Ты лечишь спутника тем, что растёт у дороги.", en = "You treat a companion with what grows by the road." }
perk = "herbs"
target = { kind = "comrade" }
roll.stats = { wits = "" }
bands.hit.text = { ru = "Одной раной меньше.", en = "One wound fewer." }
bands.hit.effects = [{ do = "heal", who = "target", remedies = ["critical_wound", "wound"] }]
bands.partial.text = { ru = "Одной раной меньше, за 1 Припасы.", en = "One wound fewer, for 1 Supplies." }
bands.partial.effects = [{ do = "pay", counter = "supplies" }, { do = "heal", who = "target", remedies = ["critical_wound", "wound"] }]

[perks.herbs]
name = { ru = "Травник", en = "Herbalist" }
text = { ru = "Открывает ход «Перевязать».", en = "You gain the Tend move." }

[perks.tracker]
name = { ru = "Следопыт", en = "Tracker" }
text = { ru = "Разведывая, выбирай на один пункт больше.", en = "Pick one more when you Scout." }
knack = { moves = ["scout"], picks = 1 }

[perks.duellist]
name = { ru = "Фехтовальщик", en = "Duellist" }
text = { ru = "Схватиться можно Ловкостью.", en = "You can Fight with Grace." }
knack = { moves = ["fight"], stat = "grace" }

[perks.old_scars]
name = { ru = "Старые шрамы", en = "Old scars" }
text = { ru = "+1 к ходу «Схватиться».", en = "+1 to Fight." }
knack = { moves = ["fight"], bonus = 1 }

[playbooks.guard]
name = { ru = "Страж", en = "Guard" }
text = { ru = "Идёт впереди и спит последним.", en = "Walks in front and sleeps last." }
stats = { might = 2, wits = -1 }
free_stat = 1
perks = ["old_scars", "duellist"]

[playbooks.guide]
name = { ru = "Проводник", en = "Guide" }
text = { ru = "Знает броды и съедобные корни.", en = "Knows the fords, and which roots are good." }
stats = { wits = 2, might = -1 }
free_stat = 1
start = { supplies = 2 }
perks = ["tracker", "herbs"]

[topics.checks]
name = { ru = "Броски", en = "Rolls" }
text.ru = "Брось 2d6 и прибавь показатель. 10+ — успех, 7–9 — успех с ценой. На 6 и меньше получи 1 опыт, а мастер скажет, что пошло не так."
text.en = "Roll 2d6 and add a stat. 10+ is a success, and 7–9 a success at a price. On 6 or less take 1 XP, and the GM says what goes wrong."

# A ruling with `keys` puts those settings on the house-rules page.
[rulings.hardship]
name = { ru = "Насколько тяжела дорога", en = "How hard the road is" }
text = { ru = "Чем меньше Припасов, тем реже привалы.", en = "Fewer Supplies mean fewer camps." }
keys = ["counters.supplies.start", "counters.supplies.max"]
');
CREATE TABLE "sheets_portrait" ("digest" varchar(64) NOT NULL PRIMARY KEY, "image" BLOB NOT NULL);
INSERT INTO "sheets_portrait" VALUES('064db384682752406b66281f137a84d081fc54b9d2ec8e4717ef5e102b54feaa',X'FFD8FFE000104A46494600010100000100010000FFDB0043000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B21242524FFDB00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080180018003012200021101031101FFC4001500010100000000000000000000000000000006FFC40014100100000000000000000000000000000000FFC400160101010100000000000000000000000000000607FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F008F0120D4C000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001FFD9');
INSERT INTO "sheets_portrait" VALUES('f30ef4e169c42d5deb9c13c9fa524f443f477f6f870e658a3590a7a6ee2159ac',X'FFD8FFE000104A46494600010100000100010000FFDB0043000604040504040605050506060607090E0909080809120D0D0A0E1512161615121414171A211C17181F1914141D271D1F2223252525161C292C28242B21242524FFDB00430106060609080911090911241814182424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424242424FFC00011080180018003012200021101031101FFC4001500010100000000000000000000000000000007FFC40014100100000000000000000000000000000000FFC400160101010100000000000000000000000000000607FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F009580D5D3C000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000FFD9');
CREATE TABLE "sheets_sheet" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(16) NOT NULL, "values" text NOT NULL CHECK ((JSON_VALID("values") OR "values" IS NULL)), "revision" bigint NOT NULL);
INSERT INTO "sheets_sheet" VALUES(1,'character','{"counters.gear": 4, "owner": "6kp2z0gaqt", "name": "\u0411\u0430\u043a\u0435\u043d", "background": "\u0412\u044b\u0440\u043e\u0441 \u043d\u0430 \u0440\u0435\u043a\u0435.", "used.enlist": "ever", "playbook": "soldier", "stats.battle": 2, "stats.guts": 1, "perks.thick_skin": "playbook", "counters.tough": 1, "counters.smokes": 3, "weapons.1": {"base": "carbine"}, "granted": {"stats.battle": 2, "stats.guts": 1}, "bonds.kl75otgjih": 2, "notes": "SECRET-player-notes", "items.1": "\u0424\u043b\u044f\u0433\u0430", "portrait": "064db384682752406b66281f137a84d081fc54b9d2ec8e4717ef5e102b54feaa", "counters.xp": 1, "last_shot": {"weapon": "1", "targets": ["ua9645cwsz"], "factors": []}}',80);
INSERT INTO "sheets_sheet" VALUES(2,'character','{"counters.gear": 4, "owner": "q4bsvt5ft3", "name": "\u0419\u043e\u0434", "used.enlist": "ever", "playbook": "medic", "stats.guts": 2, "stats.tactics": 1, "perks.aid_bag": "playbook", "counters.smokes": 6, "weapons.1": {"base": "carbine"}, "granted": {"stats.guts": 2, "stats.tactics": 1}, "first_bonds.0": "j52s4y675u", "gm_notes": "SECRET-gm-notes", "counters.xp": 2, "stress.flight_1": 1, "wounds.right_leg": 1}',84);
INSERT INTO "sheets_sheet" VALUES(3,'character','{"counters.gear": 6, "owner": "6kp2z0gaqt", "name": "\u0421\u0432\u0435\u0440\u0447\u043e\u043a", "counters.xp": 1, "used.letter_home": "operation", "wounds.right_leg": 2, "wounds.left_leg": 2, "wounds.right_arm": 2, "wounds.left_arm": 2, "wounds.body": 2, "wounds.head": 2, "conditions.out_of_action": true, "conditions.last_gasp": true, "status": "dead"}',75);
INSERT INTO "sheets_sheet" VALUES(4,'unit','{"grade": "regular", "size": "fire_team", "weapons.1": {"base": "machine_gun"}, "name": "Machine-gun team", "owner": "ynj23ogtqx", "enemy": true, "cover": 1, "track": 4}',56);
INSERT INTO "sheets_sheet" VALUES(5,'unit','{"grade": "elite", "size": "soldier", "rating": 1, "weapons.1": {"base": "sniper_rifle"}, "name": "SECRET-hidden-enemy", "owner": "ynj23ogtqx", "enemy": true, "hidden": true}',24);
INSERT INTO "sheets_sheet" VALUES(6,'vehicle','{"grade": "regular", "name": "Truck", "owner": "ynj23ogtqx"}',25);
INSERT INTO "sheets_sheet" VALUES(7,'clock','{"segments": 6, "name": "\u0420\u0430\u0441\u0441\u0432\u0435\u0442", "filled": 2}',77);
INSERT INTO "sheets_sheet" VALUES(8,'note','{"name": "\u041a\u0430\u0440\u0442\u0430", "text": "\u0411\u0440\u043e\u0434 \u043d\u0438\u0436\u0435 \u043c\u043e\u0441\u0442\u0430."}',27);
INSERT INTO "sheets_sheet" VALUES(9,'character','{"counters.tough": 1, "counters.grit": 2, "bases.tough": 1, "bases.grit": 2, "owner": "jjzo75j8kl", "name": "Coyote", "background": "\u0412\u044b\u0440\u043e\u0441 \u043d\u0430 \u0440\u0435\u043a\u0435.", "used.enlist": "ever", "playbook": "veteran", "stats.resolve": 2, "stats.battle": 1, "perks.medic": "playbook", "counters.gear": 4, "weapons.1": {"base": "carbine"}, "granted": {"stats.resolve": 2, "counters.grit": 1, "bases.grit": 1, "stats.battle": 1}, "counters.cash": 4, "bonds.wsimiqb7ae": 2, "notes": "SECRET-player-notes", "items.1": "\u0424\u043b\u044f\u0433\u0430", "portrait": "f30ef4e169c42d5deb9c13c9fa524f443f477f6f870e658a3590a7a6ee2159ac", "last_shot": {"weapon": "1", "targets": ["h25f6mfvki"], "factors": []}}',52);
INSERT INTO "sheets_sheet" VALUES(10,'character','{"counters.grit": 2, "bases.tough": 1, "bases.grit": 3, "owner": "3dx5iun0p1", "name": "Judge", "used.enlist": "ever", "playbook": "president", "stats.leadership": 2, "stats.luck": 1, "perks.lawyer": "playbook", "weapons.1": {"base": "pistol"}, "granted": {"stats.leadership": 2, "counters.grit": 2, "bases.grit": 2, "stats.luck": 1}, "counters.cash": 4, "bonds.4opcove4kf": 1, "counters.gear": 4, "gm_notes": "SECRET-gm-notes"}',42);
INSERT INTO "sheets_sheet" VALUES(11,'character','{"counters.grit": 1, "bases.tough": 1, "bases.grit": 1, "owner": "jjzo75j8kl", "name": "Cricket", "wounds.right_leg": 2, "wounds.left_leg": 2, "wounds.right_arm": 2, "wounds.left_arm": 2, "wounds.body": 2, "wounds.head": 2, "conditions.out_of_action": true, "status": "dead"}',47);
INSERT INTO "sheets_sheet" VALUES(12,'unit','{"weapons.1": {"base": "knife"}, "weapons.2": {"base": "pistol"}, "name": "Rival biker", "owner": "ua9yhsw226", "enemy": true, "cover": 1}',15);
INSERT INTO "sheets_sheet" VALUES(13,'unit','{"weapons.1": {"base": "pistol"}, "weapons.2": {"base": "taser"}, "name": "SECRET-hidden-enemy", "owner": "ua9yhsw226", "enemy": true, "hidden": true}',16);
INSERT INTO "sheets_sheet" VALUES(14,'vehicle','{"durability": 2, "name": "Bike", "owner": "ua9yhsw226"}',17);
INSERT INTO "sheets_sheet" VALUES(15,'clock','{"segments": 6, "name": "\u0420\u0430\u0441\u0441\u0432\u0435\u0442", "filled": 2}',49);
INSERT INTO "sheets_sheet" VALUES(16,'note','{"name": "\u041a\u0430\u0440\u0442\u0430", "text": "\u0411\u0440\u043e\u0434 \u043d\u0438\u0436\u0435 \u043c\u043e\u0441\u0442\u0430."}',19);
CREATE INDEX "accounts_token_user_id_82a3a2c8" ON "accounts_token" ("user_id");
CREATE INDEX "account_emailconfirmation_email_address_id_5b7f8c58" ON "account_emailconfirmation" ("email_address_id");
CREATE UNIQUE INDEX "account_emailaddress_user_id_email_987c8728_uniq" ON "account_emailaddress" ("user_id", "email");
CREATE UNIQUE INDEX "unique_verified_email" ON "account_emailaddress" ("email") WHERE "verified";
CREATE INDEX "account_emailaddress_user_id_2c513194" ON "account_emailaddress" ("user_id");
CREATE INDEX "account_emailaddress_email_03be32b2" ON "account_emailaddress" ("email");
CREATE UNIQUE INDEX "unique_primary_email" ON "account_emailaddress" ("user_id", "primary") WHERE "primary";
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "campaigns_campaign_chronicle_key_f8dbbd68" ON "campaigns_campaign" ("chronicle_key");
CREATE UNIQUE INDEX "campaigns_campaign_portraits_campaign_id_portrait_id_5258115e_uniq" ON "campaigns_campaign_portraits" ("campaign_id", "portrait_id");
CREATE INDEX "campaigns_campaign_portraits_campaign_id_9de76023" ON "campaigns_campaign_portraits" ("campaign_id");
CREATE INDEX "campaigns_campaign_portraits_portrait_id_599c6451" ON "campaigns_campaign_portraits" ("portrait_id");
CREATE INDEX "campaigns_invite_campaign_id_8639fd8d" ON "campaigns_invite" ("campaign_id");
CREATE INDEX "campaigns_invite_seat_id_4d9ec639" ON "campaigns_invite" ("seat_id");
CREATE INDEX "decision_closed" ON "campaigns_decision" ("campaign_id", "closed_by");
CREATE INDEX "event_chain" ON "campaigns_event" ("campaign_id", "chain", "seq");
CREATE INDEX "event_kind" ON "campaigns_event" ("campaign_id", "kind", "seq");
CREATE INDEX "event_proof" ON "campaigns_event" ("proof") WHERE NOT ("proof" = '');
CREATE INDEX "campaigns_roster_campaign_id_48019f3d" ON "campaigns_roster" ("campaign_id");
CREATE INDEX "campaigns_seat_campaign_id_68735e81" ON "campaigns_seat" ("campaign_id");
CREATE INDEX "campaigns_seat_user_id_0781919e" ON "campaigns_seat" ("user_id");
CREATE INDEX "library_rulebook_owner_id_8ce1a101" ON "library_rulebook" ("owner_id");
CREATE INDEX "library_rulebook_version_id_057312d2" ON "library_rulebook" ("version_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',28);
INSERT INTO "sqlite_sequence" VALUES('account_emailaddress',0);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',19);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',76);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('campaigns_seat',10);
INSERT INTO "sqlite_sequence" VALUES('accounts_user',7);
INSERT INTO "sqlite_sequence" VALUES('accounts_token',4);
INSERT INTO "sqlite_sequence" VALUES('campaigns_event',151);
INSERT INTO "sqlite_sequence" VALUES('sheets_sheet',16);
INSERT INTO "sqlite_sequence" VALUES('campaigns_roster',16);
INSERT INTO "sqlite_sequence" VALUES('campaigns_decision',51);
INSERT INTO "sqlite_sequence" VALUES('campaigns_campaign_portraits',2);
INSERT INTO "sqlite_sequence" VALUES('campaigns_receipt',2);
COMMIT;

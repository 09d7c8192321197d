BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE audit (
	seq INTEGER NOT NULL, 
	form INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	run_id VARCHAR, 
	request_id VARCHAR, 
	case_number INTEGER, 
	actor VARCHAR NOT NULL, 
	action VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, 
	digest VARCHAR, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit" VALUES(1,1,1.79821145813581681257e+09,'run_4305fd3a0606e655',NULL,NULL,'system','start','accepted','3692f536ebe6989ed337d3f05afad52fda179791cc671268195fa48e2b64d5c7','e749cd961ef093224ab4925428144952dbce6851212a117b2ae958371c2737b7');
INSERT INTO "audit" VALUES(2,1,1.7982114581399354934e+09,'run_4305fd3a0606e655',NULL,NULL,'system','fail','accepted','c5e3b0f83018b63970c2330c28643ee72bde8739f613f12732ad5f3662210726','9a7833b9d53cbf6f97dfe058271517c244733912de8955f1471a65f56e89a999');
INSERT INTO "audit" VALUES(3,1,1.7982114581399354934e+09,'run_4305fd3a0606e655','req_cb6f653879975642',NULL,'system','request','accepted','e38f62308e23b831959b403455c6026bcdd90600cf14685d3910492831f84ad5','65043c4e2376d4d7641cbd4363af66eb9e45a57091f01cbd256594669c01b095');
INSERT INTO "audit" VALUES(4,1,1.79821145814308619502e+09,'run_6a4f4007c93bb5b4',NULL,NULL,'system','start','accepted','bd82de3b377a75f23da75201e28ce6a557ea0d9306c5037b437570178fbf6368','da6a67b3cd09f99955e0892000d8830306cb0a2ea0d8157b48beaae2300b0407');
INSERT INTO "audit" VALUES(5,1,1.79821145814498901363e+09,'run_6a4f4007c93bb5b4','req_861f5c3a08436d6b',NULL,'system','request','accepted','6689a00d924bdaaf75c75039d42e6e5d9f9b5b0a231493d5f4d1ef43f8a1492e','20cfa601539f00365a6df8e0740c0f012a2b595b3827cd990426a435aa09bb9c');
INSERT INTO "audit" VALUES(6,1,1.7982114581468133926e+09,'run_912514e716e15eb4',NULL,NULL,'system','start','accepted','db885fcae41ec5273833ed78963e856804a02c66e28916658da516570b56315b','944ea3aa9ed35e6528ba668ccc0ec10e00e3bdf6490e7a93dcfaea26c8e718ce');
INSERT INTO "audit" VALUES(7,1,1.79821145814816403391e+09,'run_912514e716e15eb4','req_b24c2f2b16c337d2',NULL,'system','request','accepted','d8e7074d3f21f8ff3b63a8a874b90f9e0ade03536162e55a9662157c0c99249c','adbb63f1599f59600b3847f8011a8c8b49357273374a2be3d1ae09dac5e6360d');
INSERT INTO "audit" VALUES(8,1,1.79821145814997196193e+09,'run_9e028baa20693c29',NULL,NULL,'system','start','accepted','e1346b0cf7ddd65374ce42ebd8057bd8472ef2cbff378efdc6b67d4421363736','d1d1c95c6a751979ed2c29d86241dbf9c0e74ce7a65c3b843ea472fbd6e7ba2d');
INSERT INTO "audit" VALUES(9,1,1.79821145815270709992e+09,'run_9e028baa20693c29','req_cff50ea657948e3f',NULL,'system','request','accepted','3dc15a68faff8db934072085bbf02583b6e33dde1c07a737ca215f1d99880b19','8855d9cf75d0bafc8108cfde87b9b1f00c67f8f61631e5c242151f4397d6b25d');
INSERT INTO "audit" VALUES(10,1,1.79821145815513896938e+09,'run_b7b6b6803ec86564',NULL,NULL,'system','start','accepted','0b29c15ce06455e9e26ab2ce2ad0d18e10bfdf82724f80fb20edef222515d13a','f790ad666afe9698cb025fcfd44a3b92154dca9a22e0beffb2852fe20a30685f');
INSERT INTO "audit" VALUES(11,1,1.79821145824299526215e+09,'run_b7b6b6803ec86564','req_338d511224db266b',NULL,'system','request','accepted','479558b5285d1632dc07c6d66f8754f6174255e9189b6618e3043e778b30cfe8','de96960f5d140afeb46ce589be9d7415a1af338f51cc39357d28601b9656e6e8');
INSERT INTO "audit" VALUES(12,1,1.79821145824525308607e+09,'run_d4b5279a12099362',NULL,NULL,'system','start','accepted','c06bdb9c748ad52bfe8de1e8396d3cbfcf5c62c39cd742dd59f3ea3a8ff4449a','ae5efe64af2553afff1506deaeddd48295c4aff7c09fa73c7841fcd2955ccdde');
INSERT INTO "audit" VALUES(13,1,1.79821145824779510496e+09,'run_feac6b766c47e7a0',NULL,NULL,'system','start','accepted','e82fece7bff5c48f8693dbbbc52f2ab1d2388fed48ac4f41b8c56b92bac6fc8c','7cc48df3b1dcb8b05f61d952ed6f4fe58e3887047ee20e02073af72620f14725');
INSERT INTO "audit" VALUES(14,1,1.7982114582490172386e+09,'run_feac6b766c47e7a0','req_07b4027d36a927bb',NULL,'system','request','accepted','153221e04e3cd4c9b8f7a583341e30ac539b3908c9938c69e3de9cc35e3c1391','f463ef654395d92ac693c3a34d7331e4c4df3f7da6a054d03923f61aa4c7047d');
INSERT INTO "audit" VALUES(15,1,1.79821145825060868268e+09,'run_7be712daad8a402e',NULL,NULL,'system','start','accepted','760358353638cb4ba91a4bb693087072bb8cc095b4a99ab0ad20185e6cfcff9f','909cd4c5f4a12545549aa3179763893e8fd4b5422ed324ea37abd45e921bf9da');
INSERT INTO "audit" VALUES(16,1,1.7982114582516946792e+09,'run_7be712daad8a402e','req_44cdccfe790381c6',NULL,'system','request','accepted','557889c43774d18b4e5a6a6e32fb68034e7089858c0da391304acb5dcda99305','1f64ddf43931151aa1d316d14a9aa31a80bdef8b3913e955d634ce378f72aab6');
INSERT INTO "audit" VALUES(17,1,1798211458.25386,'run_41c63d6fc5cf3718',NULL,NULL,'system','start','accepted','c19ec5ed174e58ce6fe3e172ebbedcaeb51eeb44575c324a84af8d8539036be3','29a41c43cb2d2618be2de08f64797852bd47197bb081bb7d66287e3d3d9af6f4');
INSERT INTO "audit" VALUES(18,1,1.79821145825503563879e+09,'run_41c63d6fc5cf3718','req_47a7811ee96908c9',NULL,'system','request','accepted','a91aa6774ac9f941f623477918ae48c607c5e38a5fc3335e0b7386e75c8f9350','0e3ccc2e7c593a2e1ad39caa18b094858ebaff7be2c1b58e10454de3a0ff8817');
INSERT INTO "audit" VALUES(19,1,1.79821145825698018071e+09,'run_912514e716e15eb4','req_b24c2f2b16c337d2',NULL,'ana','approve','accepted',NULL,'7cbcacc582677223a1def2ae921b3c4bfcd292c9ca6e7d14ad5f8f408f028195');
INSERT INTO "audit" VALUES(20,1,1.79821145830307888989e+09,'run_912514e716e15eb4','req_efefd4329b7e4f43',NULL,'system','request','accepted','ad837c3d7f2b15760a2b14d834a1652b3c573b8565862ac6e5a96ced77449f35','cda4b30e03648f21a43a301ef30ab9d92c1b8f161178b0cdfd74a7890c7d11f8');
INSERT INTO "audit" VALUES(21,1,1.79821145830558013923e+09,'run_feac6b766c47e7a0',NULL,NULL,'system','cancel','accepted','8ef012f7d655fb5dc7e4b431ef482b7b4b9b4fe7b51354aefa19f6b320ab0e9b','55573b67ebaf443a7c6ed86d5abb5a1784c40a56fcbc3d07df4865217b880005');
INSERT INTO "audit" VALUES(22,1,1.79821145830752205851e+09,'run_7be712daad8a402e',NULL,NULL,'system','cancel','accepted','50d62fbd4057c049a9126565f7cb56fc6c6c202999a5fe3d1c1572e97c320647','3dbb71497b7bad7b979d5684e5771c3c239fc0b47be4691f3be6b7ebd2b6ba50');
INSERT INTO "audit" VALUES(23,1,1.79821145830752205851e+09,'run_7be712daad8a402e',NULL,NULL,'system','erase','accepted',NULL,'b26c5c1c45bb683e9fb152f705c2c363d43eba21f6318ff0b0e622415f80a0a4');
INSERT INTO "audit" VALUES(24,1,1.79821145830957341196e+09,'run_41c63d6fc5cf3718','req_47a7811ee96908c9',NULL,'ana','approve','accepted',NULL,'c1b8a4528d5f1961fb09b44d303411378ce5ccee0de1934ccd6dc1cdda8342ff');
INSERT INTO "audit" VALUES(25,1,1.79821145831094717981e+09,'run_41c63d6fc5cf3718',NULL,NULL,'system','stick','accepted','d60774ebe6ccd0c87e66edd370e79f46375af6f8dd00a9d3781ed8ca30843651','279a7c7839019a93f777fe6869381d5e5c2b1e1a9064025f86d57acb5d9d9984');
INSERT INTO "audit" VALUES(26,1,1.79821145831234955789e+09,'run_ccce2aad61bc21e9',NULL,1,'sam','start','accepted','c8353eee7d27f5c47ef03551ef1e3ff007009244536a4b101e18090847eb49b4','d486983e141e46daa2b7e2bb18a5cbc6cda5c1d65ad5edd88eb210a9517f127e');
INSERT INTO "audit" VALUES(27,1,1.79821145832050013546e+09,'run_ccce2aad61bc21e9','req_cfcb44052d75beb3',1,'system','request','accepted','4e0fd9121d3f5500b206fc95c31997eb07451525ceabeeb7fe611d0513355c5d','bd484931fb4d61f475ef24a40c70fa63e68662c71101d1900702a7326a5a594c');
INSERT INTO "audit" VALUES(28,1,1.79821145832254958157e+09,'run_0557a299b963a2fc',NULL,NULL,'system','start','accepted','dfbeaeab98a39b1661751baadeeb3418f080506051cd9bb636f682ea94e5111b','9ec5abdcc3e66ea9b6ecf216f9361cffb18c5db88635eaf8ed64366a89201cd9');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'8fd92603f7aaa550ee4e1d58205daf5d','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'abdbdddb991050deb0821fad684de72b','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'6d9655180f20d3308a915099b7315352','{"kind":"failure","policy":"(admins)","message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(4,'0d37edc500d07322480a1bf09332a313','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'3fc380007f204c27ba6159000c4d94e9','{"kind":"effect","policy":"(admins)","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero","payload":{"effect":"pay","key":"be694108d39870892f54d09aec2a73db","about":null}}');
INSERT INTO "audit_details" VALUES(6,'38d8bfa82da652d243c58a6c32f8baa7','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'174b8253015da9c7c1cd9b57bc82cdd8','{"kind":"confirm","policy":"default","payload":"One?"}');
INSERT INTO "audit_details" VALUES(8,'75cf54fbe6a146290e0b727ff9e0dc2d','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'a1ab76dfadfa519908091fe91e221b87','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(10,'f0f45d52c571019911002a134f2c8b47','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'89b95bd58476300605ac27861711ef41','{"kind":"tool","policy":"default","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "audit_details" VALUES(12,'5b2a5d7e95856b1c9d8ae0afc42b5525','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'bfdad5348b7c9dc52df6833898921065','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'a4b153215cf5ea0ad5f8e71ccd1931ef','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(17,'fd9c48466dbe84dbd7fd065ab6ab6f58','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'c21bb052698a22007d1b9fca72fef4e1','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(20,'7871a53a60bf61cd806937e272bd3227','{"kind":"form","policy":"default","payload":"Two?"}');
INSERT INTO "audit_details" VALUES(21,'ae74b93ea573a7ca37bf0b52542ddf21','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(25,'99eb6e69047aee40db566c8e7c3b0646','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(26,'ba8e1db1a1fbf35b39b9463a5e9acb20','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(27,'c3ef8bbef6730ad17981ab10ace2e3a2','{"kind":"draft","policy":"default","payload":{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}}');
INSERT INTO "audit_details" VALUES(28,'2affdf6ec1cec8ea560bc7e8911d8a23','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,28,'9ec5abdcc3e66ea9b6ecf216f9361cffb18c5db88635eaf8ed64366a89201cd9');
CREATE TABLE cases (
	number INTEGER NOT NULL, 
	origin VARCHAR, 
	submitter VARCHAR, 
	customer VARCHAR, 
	created_at FLOAT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "cases" VALUES(1,NULL,'sam','dana@example.com',1.79821145831234955789e+09);
CREATE TABLE effects (
	id VARCHAR NOT NULL, 
	run_id VARCHAR NOT NULL, 
	case_number INTEGER, 
	name VARCHAR NOT NULL, 
	done BOOLEAN NOT NULL, 
	started_at FLOAT NOT NULL, 
	about TEXT, 
	result TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "effects" VALUES('be694108d39870892f54d09aec2a73db','run_6a4f4007c93bb5b4',NULL,'pay',0,1.79821145814413046841e+09,NULL,NULL);
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_4305fd3a0606e655',1.79821145813581681257e+09,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_4305fd3a0606e655',1.7982114581399354934e+09,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_6a4f4007c93bb5b4',1.79821145814308619502e+09,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_6a4f4007c93bb5b4',1.79821145814498901363e+09,'request','pay@1','{"request":"req_861f5c3a08436d6b","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_912514e716e15eb4',1.7982114581468133926e+09,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_912514e716e15eb4',1.79821145814816403391e+09,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_912514e716e15eb4',1.79821145814816403391e+09,'request','twice@1','{"request":"req_b24c2f2b16c337d2"}');
INSERT INTO "events" VALUES(8,'run_9e028baa20693c29',1.79821145814997196193e+09,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_9e028baa20693c29',1.79821145815270709992e+09,'request','inner@1/legal@1','{"request":"req_cff50ea657948e3f","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_b7b6b6803ec86564',1.79821145815513896938e+09,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_b7b6b6803ec86564',1.79821145823966979985e+09,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_b7b6b6803ec86564',1.79821145824299526215e+09,'request','cashier@1/refund@1','{"request":"req_338d511224db266b","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_d4b5279a12099362',1.79821145824525308607e+09,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_d4b5279a12099362',1.79821145824660682675e+09,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_feac6b766c47e7a0',1.79821145824779510496e+09,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_feac6b766c47e7a0',1.7982114582490172386e+09,'request','legal@1','{"request":"req_07b4027d36a927bb","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_7be712daad8a402e',1.79821145825060868268e+09,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_7be712daad8a402e',1.7982114582516946792e+09,'request','legal@1','{"request":"req_44cdccfe790381c6"}');
INSERT INTO "events" VALUES(19,'run_41c63d6fc5cf3718',1798211458.25386,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_41c63d6fc5cf3718',1.79821145825503563879e+09,'request','legal@1','{"request":"req_47a7811ee96908c9","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_912514e716e15eb4',1.79821145825698018071e+09,'answer','twice@1','{"request":"req_b24c2f2b16c337d2","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(22,'run_912514e716e15eb4',1.79821145830307888989e+09,'request','twice@1','{"request":"req_efefd4329b7e4f43"}');
INSERT INTO "events" VALUES(23,'run_feac6b766c47e7a0',1.79821145830558013923e+09,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(24,'run_7be712daad8a402e',1.79821145830752205851e+09,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(25,'run_41c63d6fc5cf3718',1.79821145830957341196e+09,'answer','legal@1','{"request":"req_47a7811ee96908c9","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(26,'run_41c63d6fc5cf3718',1.79821145831094717981e+09,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(27,'run_ccce2aad61bc21e9',1.79821145831234955789e+09,'start',NULL,'{}');
INSERT INTO "events" VALUES(28,'run_ccce2aad61bc21e9',1.79821145831431603435e+09,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(29,'run_ccce2aad61bc21e9',1.79821145831816101077e+09,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(30,'run_ccce2aad61bc21e9',1.79821145832050013546e+09,'request','review_reply@1','{"request":"req_cfcb44052d75beb3"}');
INSERT INTO "events" VALUES(31,'run_0557a299b963a2fc',1.79821145832254958157e+09,'start',NULL,'{}');
CREATE TABLE files (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	folder VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	step_id VARCHAR NOT NULL, 
	content TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE imports (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	admitted BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE letters (
	id INTEGER NOT NULL, 
	case_number INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	request_id VARCHAR, 
	message_id VARCHAR, 
	ancestors TEXT, 
	sender VARCHAR, 
	address VARCHAR, 
	waiting TEXT, 
	original TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE mailboxes (
	id VARCHAR NOT NULL, 
	uid_validity BIGINT NOT NULL, 
	last_uid BIGINT NOT NULL, 
	history_uid BIGINT NOT NULL, 
	retry TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE posts (
	id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	run_id VARCHAR, 
	request_id VARCHAR, 
	event_id INTEGER, 
	details TEXT, 
	address VARCHAR NOT NULL, 
	parent_id INTEGER, 
	part INTEGER NOT NULL, 
	due_at FLOAT, 
	revision INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	tried_at FLOAT, 
	error VARCHAR, 
	failing_since FLOAT, 
	compact BOOLEAN NOT NULL, 
	channel VARCHAR, 
	ts VARCHAR, 
	shown VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "posts" VALUES(1,'escalation','run_4305fd3a0606e655','req_cb6f653879975642',NULL,'{}','ana',NULL,0,1.7982114581399354934e+09,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(2,'escalation','run_6a4f4007c93bb5b4','req_861f5c3a08436d6b',NULL,'{}','ana',NULL,0,1.79821145814498901363e+09,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(3,'card','run_912514e716e15eb4','req_b24c2f2b16c337d2',NULL,'{}','C0REVIEW',NULL,0,1.79821145814816403391e+09,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(4,'card','run_9e028baa20693c29','req_cff50ea657948e3f',NULL,'{}','C0REVIEW',NULL,0,1.79821145815270709992e+09,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(5,'card','run_b7b6b6803ec86564','req_338d511224db266b',NULL,'{}','C0REVIEW',NULL,0,1.79821145824299526215e+09,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(6,'card','run_feac6b766c47e7a0','req_07b4027d36a927bb',NULL,'{}','C0REVIEW',NULL,0,1.7982114582490172386e+09,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(7,'card','run_7be712daad8a402e','req_44cdccfe790381c6',NULL,'{}','C0REVIEW',NULL,0,1.79821145830752205851e+09,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(8,'card','run_41c63d6fc5cf3718','req_47a7811ee96908c9',NULL,'{}','C0REVIEW',NULL,0,1.79821145825503563879e+09,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(9,'card','run_912514e716e15eb4','req_efefd4329b7e4f43',NULL,'{}','C0REVIEW',NULL,0,1.79821145830307888989e+09,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'stuck','run_41c63d6fc5cf3718',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1.79821145831094717981e+09,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(11,'card','run_ccce2aad61bc21e9','req_cfcb44052d75beb3',NULL,'{}','C0REVIEW',NULL,0,1.79821145832050013546e+09,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
CREATE TABLE requests (
	id VARCHAR NOT NULL, 
	run_id VARCHAR, 
	step_id VARCHAR, 
	case_number INTEGER, 
	interrupt_id VARCHAR, 
	replaces VARCHAR, 
	requester VARCHAR, 
	created_at FLOAT NOT NULL, 
	policy VARCHAR, 
	quorum INTEGER NOT NULL, 
	channel VARCHAR, 
	status VARCHAR NOT NULL, 
	decided_at FLOAT, 
	voters TEXT, 
	answer TEXT, 
	receipt VARCHAR, 
	delivered_at FLOAT, 
	due_at FLOAT, 
	expires_at FLOAT, 
	reminders INTEGER NOT NULL, 
	rung INTEGER NOT NULL, 
	invalid_answers INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	decisions TEXT, 
	schema_type VARCHAR, 
	response_schema TEXT, 
	message TEXT, 
	payload TEXT, 
	details TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "requests" VALUES('req_cb6f653879975642','run_4305fd3a0606e655','run_4305fd3a0606e655/crash@1',NULL,NULL,NULL,NULL,1.7982114581399354934e+09,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1.79829785813993549346e+09,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}');
INSERT INTO "requests" VALUES('req_861f5c3a08436d6b','run_6a4f4007c93bb5b4','run_6a4f4007c93bb5b4/pay@1',NULL,NULL,NULL,NULL,1.79821145814498901363e+09,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1.79829785814498901369e+09,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"be694108d39870892f54d09aec2a73db","about":null}','{"effect":"be694108d39870892f54d09aec2a73db","reason":"ZeroDivisionError: division by zero"}');
INSERT INTO "requests" VALUES('req_b24c2f2b16c337d2','run_912514e716e15eb4','run_912514e716e15eb4/twice@1',NULL,NULL,NULL,NULL,1.79821145814816403391e+09,'default',1,'C0REVIEW','approved',1.79821145825698018071e+09,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}');
INSERT INTO "requests" VALUES('req_cff50ea657948e3f','run_9e028baa20693c29','run_9e028baa20693c29/inner@1/legal@1',NULL,NULL,NULL,NULL,1.79821145815270709992e+09,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}');
INSERT INTO "requests" VALUES('req_338d511224db266b','run_b7b6b6803ec86564','run_b7b6b6803ec86564/cashier@1/refund@1',NULL,NULL,NULL,NULL,1.79821145824299526215e+09,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"unmasked":null}');
INSERT INTO "requests" VALUES('req_07b4027d36a927bb','run_feac6b766c47e7a0','run_feac6b766c47e7a0/legal@1',NULL,NULL,NULL,NULL,1.7982114582490172386e+09,'default',1,'C0REVIEW','cancelled',1.79821145830558013923e+09,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}');
INSERT INTO "requests" VALUES('req_44cdccfe790381c6','run_7be712daad8a402e','run_7be712daad8a402e/legal@1',NULL,NULL,NULL,NULL,1.7982114582516946792e+09,'default',1,'C0REVIEW','cancelled',1.79821145830752205851e+09,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{"erased":true}');
INSERT INTO "requests" VALUES('req_47a7811ee96908c9','run_41c63d6fc5cf3718','run_41c63d6fc5cf3718/legal@1',NULL,NULL,NULL,NULL,1.79821145825503563879e+09,'default',1,'C0REVIEW','approved',1.79821145830957341196e+09,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}');
INSERT INTO "requests" VALUES('req_efefd4329b7e4f43','run_912514e716e15eb4','run_912514e716e15eb4/twice@1',NULL,NULL,NULL,NULL,1.79821145830307888989e+09,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}');
INSERT INTO "requests" VALUES('req_cfcb44052d75beb3','run_ccce2aad61bc21e9','run_ccce2aad61bc21e9/review_reply@1',1,'review',NULL,'sam',1.79821145832050013546e+09,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"warnings":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"done":[],"can_mail":false,"redirect_to":null}');
CREATE TABLE runs (
	id VARCHAR NOT NULL, 
	workflow VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	case_number INTEGER, 
	starter VARCHAR, 
	status VARCHAR NOT NULL, 
	created_at FLOAT NOT NULL, 
	ended_at FLOAT, 
	erased_at FLOAT, 
	decision_id VARCHAR, 
	visits TEXT, 
	writers TEXT, 
	error TEXT, 
	output TEXT, 
	state TEXT, 
	input TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES('run_4305fd3a0606e655','failed',1,NULL,NULL,'failed',1.79821145813581681257e+09,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_6a4f4007c93bb5b4','unsure',1,NULL,NULL,'waiting',1.79821145814308619502e+09,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_912514e716e15eb4','twice',1,NULL,NULL,'waiting',1.7982114581468133926e+09,NULL,NULL,'req_b24c2f2b16c337d2','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"');
INSERT INTO "runs" VALUES('run_9e028baa20693c29','nested',1,NULL,NULL,'waiting',1.79821145814997196193e+09,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_b7b6b6803ec86564','agent',1,NULL,NULL,'waiting',1.79821145815513896938e+09,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_d4b5279a12099362','done',1,NULL,NULL,'done',1.79821145824525308607e+09,1.79821145824660682675e+09,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"');
INSERT INTO "runs" VALUES('run_feac6b766c47e7a0','cancelled',1,NULL,NULL,'cancelled',1.79821145824779510496e+09,1.79821145830558013923e+09,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_7be712daad8a402e','erased',1,NULL,NULL,'cancelled',1.79821145825060868268e+09,1.79821145830752205851e+09,1.79821145830752205851e+09,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL);
INSERT INTO "runs" VALUES('run_41c63d6fc5cf3718','stuck',1,NULL,NULL,'stuck',1798211458.25386,NULL,NULL,'req_47a7811ee96908c9','{"legal":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_ccce2aad61bc21e9','complaint',1,1,'sam','waiting',1.79821145831234955789e+09,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_0557a299b963a2fc','running',1,NULL,NULL,'running',1.79821145832254958157e+09,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}',NULL);
CREATE TABLE seen_mail (
	digest VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
CREATE TABLE steps (
	id VARCHAR NOT NULL, 
	run_id VARCHAR NOT NULL, 
	parent_id VARCHAR, 
	node VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	job_id BIGINT, 
	position INTEGER NOT NULL, 
	request_id VARCHAR, 
	slot VARCHAR, 
	branch TEXT, 
	memo TEXT, 
	input TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "steps" VALUES('run_4305fd3a0606e655/crash@1','run_4305fd3a0606e655',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_6a4f4007c93bb5b4/pay@1','run_6a4f4007c93bb5b4',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_912514e716e15eb4/twice@1','run_912514e716e15eb4',NULL,'twice','waiting',NULL,0,NULL,1,'req_efefd4329b7e4f43',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_b24c2f2b16c337d2","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_9e028baa20693c29/inner@1','run_9e028baa20693c29',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_9e028baa20693c29/inner@1/legal@1','run_9e028baa20693c29','run_9e028baa20693c29/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_cff50ea657948e3f',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_9e028baa20693c29/inner@1/both@1','run_9e028baa20693c29','run_9e028baa20693c29/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"missing":["legal"]}','{"finance":"fine"}');
INSERT INTO "steps" VALUES('run_b7b6b6803ec86564/cashier@1','run_b7b6b6803ec86564',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-25T15:10:58.170423Z","part_kind":"user-prompt"}],"timestamp":"2026-12-25T15:10:58.170869Z","instructions":null,"kind":"request","run_id":"01a2adc1-546d-776c-8f52-b19599820f71","conversation_id":"01a2adc1-546d-776c-8f52-b1961a3d4670","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_2367bdaf1bb34d169d2b2a5d8d6b94d1","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-25T15:10:58.174149Z","request_timestamp":"2026-12-25T15:10:58.173087Z","duration":"PT0.001318S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2adc1-546d-776c-8f52-b19599820f71","conversation_id":"01a2adc1-546d-776c-8f52-b1961a3d4670","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_2367bdaf1bb34d169d2b2a5d8d6b94d1"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_b7b6b6803ec86564/cashier@1/refund@1','run_b7b6b6803ec86564','run_b7b6b6803ec86564/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_338d511224db266b','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1798211458.2393873}');
INSERT INTO "steps" VALUES('run_41c63d6fc5cf3718/legal@1','run_41c63d6fc5cf3718',NULL,'legal','stuck',NULL,0,NULL,1,'req_47a7811ee96908c9',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_ccce2aad61bc21e9/review_reply@1','run_ccce2aad61bc21e9',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_cfcb44052d75beb3',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_0557a299b963a2fc/hang@1','run_0557a299b963a2fc',NULL,'hang','ready',1.79821145832254958157e+09,0,NULL,1,NULL,NULL,'{}','{}',NULL);
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
CREATE TABLE switches (
	name VARCHAR NOT NULL, 
	actor VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE tokens (
	name VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	policies TEXT, 
	workflows TEXT, 
	created_at FLOAT NOT NULL, 
	revoked_at FLOAT, 
	PRIMARY KEY (name)
);
CREATE TABLE votes (
	id INTEGER NOT NULL, 
	request_id VARCHAR NOT NULL, 
	voter VARCHAR NOT NULL, 
	action VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	answer TEXT, 
	note TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "votes" VALUES(1,'req_b24c2f2b16c337d2','ana','approve',1.79821145825698018071e+09,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_47a7811ee96908c9','ana','approve',1.79821145830957341196e+09,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
CREATE INDEX ix_audit_request_id ON audit (request_id) WHERE run_id IS NULL;
CREATE INDEX ix_audit_run_id ON audit (run_id) WHERE run_id IS NOT NULL;
CREATE INDEX ix_cases_customer ON cases (customer) WHERE customer IS NOT NULL;
CREATE INDEX ix_cases_origin ON cases (origin) WHERE origin IS NOT NULL;
CREATE INDEX ix_effects_case_number ON effects (case_number) WHERE case_number IS NOT NULL;
CREATE INDEX ix_effects_run_id ON effects (run_id);
CREATE INDEX ix_events_at_data ON events (at, data) WHERE kind = 'model';
CREATE INDEX ix_events_run_id ON events (run_id);
CREATE UNIQUE INDEX ix_files_path ON files (run_id, folder, name);
CREATE INDEX ix_imports_admitted ON imports (admitted, id);
CREATE INDEX ix_letters_address ON letters (address) WHERE address IS NOT NULL;
CREATE INDEX ix_letters_case_number ON letters (case_number);
CREATE INDEX ix_letters_id ON letters (id) WHERE waiting IS NOT NULL;
CREATE INDEX ix_letters_message_id ON letters (message_id) WHERE message_id IS NOT NULL;
CREATE INDEX ix_letters_sender ON letters (sender) WHERE sender IS NOT NULL;
CREATE INDEX ix_posts_address ON posts (address) WHERE kind IN ('escalation', 'digest');
CREATE INDEX ix_posts_due_at ON posts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_posts_error ON posts (error) WHERE error IS NOT NULL;
CREATE INDEX ix_posts_parent_id ON posts (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX ix_posts_request_id ON posts (request_id) WHERE request_id IS NOT NULL;
CREATE INDEX ix_posts_run_id ON posts (run_id) WHERE run_id IS NOT NULL;
CREATE INDEX ix_requests_created_at ON requests (created_at) WHERE status = 'pending' AND channel IS NULL;
CREATE INDEX ix_requests_decided_at ON requests (decided_at) WHERE decided_at IS NOT NULL;
CREATE INDEX ix_requests_decided_at_quorum ON requests (decided_at, quorum) WHERE quorum > 1;
CREATE INDEX ix_requests_due_at ON requests (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_requests_expires_at ON requests (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX ix_requests_policy_rung_created_at_requester_quorum_id ON requests (policy, rung, created_at, requester, quorum, id) WHERE status = 'pending';
CREATE INDEX ix_requests_receipt ON requests (receipt) WHERE receipt = 'retrying';
CREATE INDEX ix_requests_replaces ON requests (replaces) WHERE replaces IS NOT NULL;
CREATE INDEX ix_requests_requester ON requests (requester) WHERE requester IS NOT NULL AND run_id IS NULL;
CREATE INDEX ix_requests_run_id_status ON requests (run_id, status) WHERE run_id IS NOT NULL;
CREATE INDEX ix_runs_case_number ON runs (case_number) WHERE case_number IS NOT NULL;
CREATE INDEX ix_runs_ended_at_id ON runs (ended_at, id) WHERE erased_at IS NULL AND ended_at IS NOT NULL;
CREATE INDEX ix_runs_starter_created_at_ended_at_id ON runs (starter, created_at, ended_at, id) WHERE starter IS NOT NULL;
CREATE INDEX ix_runs_status_created_at_id ON runs (status, created_at, id) WHERE ended_at IS NULL;
CREATE INDEX ix_steps_due_at ON steps (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_steps_run_id ON steps (run_id);
CREATE INDEX ix_steps_status ON steps (status) WHERE status = 'stuck';
CREATE UNIQUE INDEX ix_submissions_key_digest_token ON submissions (key_digest, token) WHERE key_digest IS NOT NULL;
CREATE UNIQUE INDEX ix_tokens_digest ON tokens (digest);
CREATE INDEX ix_votes_request_id ON votes (request_id);
CREATE INDEX ix_webhooks_token_due_at ON webhooks (token, due_at) WHERE due_at IS NOT NULL;
CREATE TRIGGER audit_no_update BEFORE UPDATE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE TRIGGER audit_no_delete BEFORE DELETE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
COMMIT;

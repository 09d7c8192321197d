BEGIN TRANSACTION;
CREATE TABLE absences (
	person VARCHAR NOT NULL, 
	until FLOAT, 
	PRIMARY KEY (person)
);
CREATE TABLE admissions (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	queue VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	imported BOOLEAN NOT NULL, 
	urgent BOOLEAN NOT NULL, 
	reply_by FLOAT NOT NULL, 
	since FLOAT NOT NULL, 
	admitted BOOLEAN NOT NULL, 
	placed_at FLOAT, 
	PRIMARY KEY (id)
);
INSERT INTO "admissions" VALUES(1,'run_1a2cc6ba68f0e02e276a3a0','default','sam',0,0,1000000000000.0,1700000000.0,1,1700000000.0);
INSERT INTO "admissions" VALUES(2,'run_1a2cc6ba747c08f2b52102d','default','(imports)',1,0,1000000000000.0,1700000000.0,0,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE attachments (
	id INTEGER NOT NULL, 
	case_number INTEGER, 
	mail_id INTEGER, 
	skipped_id INTEGER, 
	name TEXT, 
	content_type VARCHAR NOT NULL, 
	size INTEGER NOT NULL, 
	content BLOB, 
	withheld VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "attachments" VALUES(1,2,1,NULL,'"receipt.pdf"','application/pdf',11,X'255044462D312E370A00FF',NULL);
INSERT INTO "attachments" VALUES(2,NULL,NULL,1,'"receipt.pdf"','application/pdf',11,X'255044462D312E370A00FF',NULL);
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2cc6ba5b09fbbbd880a51',NULL,NULL,'system','start','accepted','971fb5902d8cd1258de317323d2f2f6d2ae8997c32208eab1fe255ac5c2be2ff','d64c4c73efea7c2bbbd2d5ea2e9553d02a33aa45092c7d8ce18ada3cc0d65523');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2cc6ba5b09fbbbd880a51',NULL,NULL,'system','fail','accepted','a63daff93219b68f36cd6ee42ce5966141e7aeda4e4a1ba157e82c76d7d3d4f7','95bb68bebcde39343a20c7bd0871d52cc5c82a0aa16fab0ccb7c15ba4a1bfa45');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2cc6ba5b09fbbbd880a51','req_1a2cc6ba5b4b3c7533fe75c',NULL,'system','request','accepted','7207afd61099bfe218666edfb40076eb5c0daad9266d982c5e5d2ff15c936bf8','61241c348f2bebb2c828098e5874d8a4b61ac19b6b8bdaa435b01a3d93c4cae1');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2cc6ba5b591866fb06b78',NULL,NULL,'system','start','accepted','e57ce1c9d80f5474e993e3f915cecfa28717a5cf2a79dc0ab99baaf1087af401','badfa8fd8842e0f421e9bd1c3d9ce66322dfa729ae07a3139b13179d959be829');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2cc6ba5b591866fb06b78','req_1a2cc6ba5b7406ca0b1b6b9',NULL,'system','request','accepted','27343660ca09ed4713dcc403e282f95b6863f7823aae554489b933cc80743286','2a2ea9bd294209fb1a460a770d4eb0ace1c46d5c37b74c0d0e135b8f4eea51b3');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2cc6ba5b822d54e3a0205',NULL,NULL,'system','start','accepted','05db7e7531cc57491ac0f8dbd37fe76856318d9178c974b615359b3452b700e4','dc827fb23163cc4814f47dd8ec1d02ef7ebf21696af8aa354f35571e42faf898');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2cc6ba5b822d54e3a0205','req_1a2cc6ba5b9ff1a4b206aaa',NULL,'system','request','accepted','6659b2e8f426eee0007978d211dfa954d79726abc3809b599851f4a2f2b47214','8686c6dff133c5833c78725d8681d022c83ff623ef936d8252f13386842e8d16');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2cc6ba5ba634e65f83d38',NULL,NULL,'system','start','accepted','639565d61f4c3b360875c4468b1e6f59f46d4e4bcb920228ae6390d740165d58','10aee34ec5a54049b455c331db088bc9b5dc0da1fa4904558e3c7ecdd1d5b00d');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2cc6ba5ba634e65f83d38','req_1a2cc6ba5c1e9029db93e32',NULL,'system','request','accepted','9597185b84474bafb39ff8d5b93b1e1bcc0a080a93e2231c160e4dcef0544693','7f1ec28039711f4c88076c328364906985c0e6e7d8bcb6ad6b9679c48f11f6cf');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2cc6ba5c3b0a6551b4a4d',NULL,NULL,'system','start','accepted','a3e2c8afb857c9b0dcd61e10c9e4af85851edee0806ce319641c5c7dff4256ae','8a9687881dbc6e794d84ce758f71d3c8274aa195379f0c72c41f4d8538f00508');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2cc6ba5c3b0a6551b4a4d','req_1a2cc6ba61fca108f186314',NULL,'system','request','accepted','a6032ae0c0272fea9ace47bac66ae98f69549f8d3b5ade71b18210ac0e0342d0','007c4d6ed63f1a624d3411b6587ce5d505794d966b3e40cb07554a9ad2e94526');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2cc6ba6203a632456b480',NULL,NULL,'system','start','accepted','6f5cbb2d3e8a4366013342bfcaacb70919d49e10c1fa963bb7373bacd5e409a3','d66b78a2d2e3ca06bf7580b30bc3ea8b1136cef0fcb3bc6120bac3d863e60bd4');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2cc6ba622bbbf7545730a',NULL,NULL,'system','start','accepted','5a0b0dc68ed70260b55214ec6e3bffc479c126f8a7158d429b7dbf11fafba5aa','190cda0813b547ac41631588f1d8d04bab7522600d781f67b911fb094d98d2c4');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2cc6ba622bbbf7545730a','req_1a2cc6ba623af95717ce97f',NULL,'system','request','accepted','99ab08712d9a12cfb1513f8a84d917e4b8ae1323cb6eb44a80707e1b54bc4d6b','d9e76cbc60ef39c2ba6c9b72e9f7426cdef8b04d57214dd284608abcf090cb7d');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2cc6ba624f91f1278371c',NULL,NULL,'system','start','accepted','407457353e539ac30ca6c4ffe20d1dab69a678e0cba98c513cd1bbf3fdd56023','644f5e4744497b8442a77f2eb9ae608b8ab3d7a722d1d04c6bf6c1641bd3f5b1');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2cc6ba624f91f1278371c','req_1a2cc6ba625de14997a4251',NULL,'system','request','accepted','099e73052c4ecc517f18cf6e870e05264faff4711bc8c75e75a52ca0f487cfc3','91316eea9481f035f1184b15bbe8245d9efb24ac2e0bd44dbf5e27802b35461a');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2cc6ba6265f54459afa0e',NULL,NULL,'system','start','accepted','8659fa0de624f23b934c0579ed31bee86dfd5c9a7e261e58f77053487f7de05a','a6f073ac67c8a421ada6720683e8cc0336fb98e12fd8d54a14c406b7ef067409');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2cc6ba6265f54459afa0e','req_1a2cc6ba627dac21a43853f',NULL,'system','request','accepted','dbf59dd26ca8c1004ec37c52191431c82adc05894390f25761d714fd908a6972','cf1c5e94cdb1edda6f42be73cc572fe4ec5a6ee9840fddb92264b585689696c3');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2cc6ba628edf093a27157',NULL,NULL,'system','start','accepted','debca7611b515343011a66206469f7491a6c8858804d288e2701d4057a2f7a24','34d726a9e6ad2436bbeb1947f63c76608063fbbc8577afdff987c71a644eca6e');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2cc6ba628edf093a27157',NULL,NULL,'system','fail','accepted','9c325a85c534624b1736d202d8b7a1bc7d2b58a26cb3a3639db23294ff8b6ca4','6ac4b6d67d31438d1e006713ef5a911776cf4a8a0968ae27aea067708f8c87e3');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2cc6ba628edf093a27157','req_1a2cc6ba62a4ad81a890cc5',NULL,'system','request','accepted','4d02192c243595293434379a6703d9d3de47d0fd56d0ae315088ad5a142f6520','1cf6cb5cb2992b342a8e21964414eadd66532c1a22e23210a023bd0b749adbf1');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2cc6ba628edf093a27157','req_1a2cc6ba62ac7e45bf5781f',NULL,'system','request','accepted','6169804cac648dc16a7de2532ab06faf00aa05279bda8986acf0e479a165819e','dcfb30a8e0792aef220873f6e1ffeea3f5fc072bbb99eaf446cf186b4a639601');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2cc6ba62b9ba59e0a471e',NULL,NULL,'system','start','accepted','55d1075470241c59bfd47928470224ddb744d67ff0f1d8f83159e632ce0962c1','8b5d6562f4115f48bc44c05bfafc019e54058f593f077fc3a7959453e2046a7c');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2cc6ba62b9ba59e0a471e','req_1a2cc6ba62cb4bb52b4bc2f',NULL,'system','request','accepted','e2fd9d76e27abfd8c53525fdc67b3d3a3fbac401c4cf1cfb2c9c7d294df4124a','28e66da5d88228604bb7f62695e9669b96f5bc9ee6b75cf0f9eaf75863107756');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2cc6ba62d0bc4948311b9',NULL,NULL,'system','start','accepted','f4303a5a8f287e516b3605ac70188abaeb4af113d32cdd7681dc6b5a230989b8','ce4a98f17ff84eaabf64988abc5b4eb8c725aab725552cafd0167bd63f589d7f');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2cc6ba62d0bc4948311b9','req_1a2cc6ba639d2021330543e',NULL,'system','request','accepted','7f57b1e45024a00bc426adbe52ac80b78744f35973e4c7a543ac27d553538851','ec7d7dbdc6aa1bf6346a574c9caf6317b01ec90dd8da1fa65eaa699081c9db91');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2cc6ba5b822d54e3a0205','req_1a2cc6ba5b9ff1a4b206aaa',NULL,'ana','approve','accepted','c1ca1c9a1f90325f306c9f669871470c8598b7154b72c827a5426ed9c3f1f736','9be5ca29fcacd1dc5a8ee31167d3e5b651225f6b3603cd0ae997ccde3154de79');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2cc6ba5b822d54e3a0205','req_1a2cc6ba671d421c6ec9b9a',NULL,'system','request','accepted','e380d2e815339816cd55ff36ab6bf03ef6965534af060d8d6d343d79e609b4f5','c6225974849a98cf2e540a6f2f8ae3e44bd0436581572769a9bf3cc7b9d949da');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2cc6ba628edf093a27157','req_1a2cc6ba62ac7e45bf5781f',NULL,'ana','approve','accepted','7cf754138a64b55a027e4f39963d41432a60b8a4e45bb441c7e7f9c89d1d43c3','a269ca0b0b7e008bfbdefac4926526a123abcfc5182e9803b9d94f62da7187f3');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2cc6ba62b9ba59e0a471e','req_1a2cc6ba62cb4bb52b4bc2f',NULL,'ana','approve','accepted','a8bdce28bd623938ec91b129f41b28fc311132a35cd4ba1167ef7e959b9e567e','02045cdb5cff3781b1d317112a799894e4bfb3b00f7c26f0904bf899e59b9b84');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2cc6ba62d0bc4948311b9','req_1a2cc6ba639d2021330543e',NULL,'ana','edit','accepted','0e0e9c63310307ceadacb412ba80089f9d56e7c59e9807266fa812f9086bcb50','f85829a15a74a8f6639342eea64a9a5b9a2b6a2e32f50ce19b3288792ab50573');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2cc6ba62d0bc4948311b9','req_1a2cc6ba6774889089bad11',NULL,'system','request','accepted','84369aae81a84084762777ba113cd8077b7c0dfe403a68c50237212c91501ccd','314149c29b8b55131d4f8bd6ed7dda058bd94a23bd78b5e30f1e5cf5b0a44971');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2cc6ba622bbbf7545730a',NULL,NULL,'system','cancel','accepted','c102f9718a3b1c2282f66d698841e7dfe2dc9abb6357ab76fb6fc1804d3625f7','dcf9ba93c167d00f1d7c59a4745feacc37cb50dd285439cbb9dc78eb7b07111c');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2cc6ba624f91f1278371c',NULL,NULL,'system','cancel','accepted','a9508413214390f3eacdbf0b10a58f63e75c6bd148938736185c1cb02ffa0869','b76b019d5d0723747e4a2d34a9e15b2dd66bf7b1070ccc6c45f7b508653f069b');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2cc6ba624f91f1278371c',NULL,NULL,'system','erase','accepted',NULL,'abe2f85ef5a8fb3eed93f65a3bcfd949c276d7ec6fed708769f622b3bd575933');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2cc6ba6265f54459afa0e','req_1a2cc6ba627dac21a43853f',NULL,'ana','approve','accepted','77050c2c35a5f111c658d6574babf3a45b6363e9b21626ff2d3858026ef8f6b5','30b3e0228e92beaafd19a54484e974b80550f13de17ad2d99cf8c88a969882c1');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2cc6ba6265f54459afa0e',NULL,NULL,'system','stick','accepted','1d94208bc6fe2da6fb62d4a9a8f0585d690d6ff54c7465c328bb3cfc647829ed','5c111fa9c0ab955402e258883742765d761d8ae27efe9fb9a52374710a5fcb9d');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2cc6ba68f0e02e276a3a0',NULL,1,'sam','start','accepted','4dc19c11ea1e800ae80ab0f186d6c8c537a32644936cd543d4c6ccc550619a3a','911c17d9ac51032e5f1603ed5b605377593f1d96a41ff0ac4af480a4d6b1caf5');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2cc6ba68f0e02e276a3a0','req_1a2cc6ba74223fec0196a25',1,'system','request','accepted','40a658df63c67ac8c9d6dfe909401159e781867a8e07faaf28b70d9c5db290f3','5087b152a48aceead8484834d30377207651e274ea25956053183d0b78727734');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2cc6ba747c08f2b52102d',NULL,2,'system','import','accepted',NULL,'206ca256d42aea87c860001e94f3ef4b7ddd529f98573ddd9da4e14d689fc6fd');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','b2f5890c36cb512d1394bdf39b72dc34dcbf78af3401be68c13a51f031d3172a','40d02239fd6b964a4009e64f1b8f5141cbc7215a4df43049d81f5e3ed47735cb');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2cc6ba753ea4ffac51953',NULL,'system','request','accepted','c197be56707bee0a4a35b8d3110e5bd400ec799acc20b9158bfbfc3ca7517661','82365a29da0a0e7d2449242eff3cf0640c03ab4abbcdc3f45cf950ff8e81ce70');
INSERT INTO "audit" VALUES(43,1,1700000000.0,NULL,'req_1a2cc6ba7580bf50cc44849',NULL,'system','request','accepted','a1611965cf89c106df494951650cdd2c198b37e88dd526ba23d9f40fc646e944','527ffd4c9316537706a9ae9a079e9514eb0190f84809bc5a37ed3461c90a677e');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,'req_1a2cc6ba7580bf50cc44849',NULL,'ana','approve','accepted','e986c3afed8f2c50c174d054dfce3c50c42ffe03755eef2acc14fbbbc4e71d4c','c3f901e1ed440dc77e66b4601c63497d8a59f23d01713a3d3f4ccd04f885d2ef');
INSERT INTO "audit" VALUES(45,1,1700000000.0,NULL,'req_1a2cc6ba75a556bc107a7a8',NULL,'system','request','accepted','f38cad2ddc6d40110dac6be1166e53a15ddb5f11982dccd7b8d661712035058f','39c01582f2fccb3d3643c9fd41db3f66340baec436b49df93c17479e56b96c02');
INSERT INTO "audit" VALUES(46,1,1700000000.0,NULL,'req_1a2cc6ba75a556bc107a7a8',NULL,'ana','approve','accepted','6b1e3f7748e7a1fc8527305e1df8ca65cba32f2e8e13d97a2b66379fdaf77770','5109505296f964c92f6cc476a5196d4ef417e92a90fb06b2e64a62f2b3aa9f49');
INSERT INTO "audit" VALUES(47,1,1700000000.0,NULL,'req_1a2cc6ba7580bf50cc44849',NULL,'system','use','accepted','c25d025900f97ec7997e0743269957f7592881f26aa3afee19141f38c997fc77','60f3ca5260a505dfdd19bb7259443a87ee3882b4dc6ac1152c1d0d9a30a846d7');
INSERT INTO "audit" VALUES(48,1,1700000000.0,NULL,'req_1a2cc6ba75a556bc107a7a8',NULL,'system','use','accepted','1eb3bab175f2ce6cc5dabf4800a45c1a54fbf91e565a7e51c99c43889857d417','954e6821058123a1b524ae2f71767fa317848fe58b098efa6a6fb10543dace50');
INSERT INTO "audit" VALUES(49,1,1700000000.0,NULL,'req_1a2cc6ba7580bf50cc44849',NULL,'system','report','accepted','54253ea60459be9b28d23806a4d79c85d88b4689e176beb7a05cf35dcca21b97','92b7edbff293fca5bbddc6c519b4770b6de4ed411781cd5c7f5fd757b5828d12');
INSERT INTO "audit" VALUES(50,1,1700000000.0,'run_1a2cc6ba75f250b9af3883c',NULL,NULL,'system','start','accepted','7f5e242f9d8efb58fabdd3d3e64eaad31b808d9ceae88a4cbef85a9d8e79ecbd','4db7a65b0da276f8f1125ed38be1eab17677aee2171365e6a3b737fd4baa6888');
INSERT INTO "audit" VALUES(51,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'6ce2ffa343f5a4269f51d55fc24dc433ca2de9b751e00d13ab7f1359853ba2bc');
INSERT INTO "audit" VALUES(52,1,1700000000.0,'run_1a2cc6ba7736a688cf080e4',NULL,NULL,'system','start','accepted','b0c93a53af29532cd2a0e08bf9bd7105115a180d1422cf1621b6f4a3b6b489b9','74e83aa6e4775b6799c431a8e4bab54de8da00f3bdaeaf23bfa4e2bcea346b7c');
INSERT INTO "audit" VALUES(53,1,1700000000.0,'run_1a2cc6ba788be9ac610a533',NULL,NULL,'system','start','accepted','af45f4b3448010324a9657dba71faa500a22422aaa14d501b55da867563860bc','48a93886d1714dda01edba88d4f189c592078b5ffe8e35fb34f89681aee9c5a2');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'e9ef41bc4d7be49741cdf883e7bf472e','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'648ff9e30ced3bae4fe4e58fbefa8ecc','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'665225885dcf7e9a6e52054ba2b23af4','{"kind":"failure","policy":"(admins)","seal":"f3ccf1cc082d2b61b9621ebcbde13b6d"}');
INSERT INTO "audit_details" VALUES(4,'7ee3bbf8cf9578163fd5eae012ad0cd5','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'760a23940280e36dc923106150abb395','{"kind":"effect","policy":"(admins)","seal":"f5efd8e9dab7c07153ec86aae4c43f09"}');
INSERT INTO "audit_details" VALUES(6,'8a194231ed87f70cefde3cc56d3fbe02','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'63cf2d40098ad221a659e8b73c032774','{"kind":"confirm","policy":"default","seal":"e500b08cce8b23218e2675ef3753037c"}');
INSERT INTO "audit_details" VALUES(8,'093e21aab9e49af8094fdba3f848033e','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'ad64061ce56c23e26400f64c5ddf261c','{"kind":"plain","policy":"default","seal":"91b00fe88580ebb3995dca730a14f5d0"}');
INSERT INTO "audit_details" VALUES(10,'65828fa453520986601a37df1c362b31','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'f04f4714293b4b8ce0b2d8003c595c39','{"kind":"tool","policy":"default","seal":"c67f66c058fde96fbf94c49d6ca0ec6f"}');
INSERT INTO "audit_details" VALUES(12,'46fb4b7c5d39f52242f567d13801cc80','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'b9260288fcdab04b261116620025c3bf','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'6352ea789fbeb36a0441c3535f41a311','{"kind":"plain","policy":"default","seal":"4ab54624e375b0e695cbb0dbd2fee014"}');
INSERT INTO "audit_details" VALUES(17,'0e46f4965a7fb8fd5ad41a998d9defff','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'68fb2d975e127b279c9a9cebf816bbb3','{"kind":"plain","policy":"default","seal":"c1d0917b04d17954d34cdb11af8c8493"}');
INSERT INTO "audit_details" VALUES(19,'3645027fc7400ba8132525241c6fa156','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'f1075d08d2f7cb593f70d153d5fafbaa','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'6379db76447552f8d0d23295d0215b97','{"kind":"failure","policy":"(admins)","seal":"1496561d4ba32dc89ecd4f7f1b86de6c"}');
INSERT INTO "audit_details" VALUES(22,'8de3e750dc0e0404208accceff62aa4d','{"kind":"plain","policy":"default","seal":"44a61d34107ae6ae85a37931e3881758"}');
INSERT INTO "audit_details" VALUES(23,'44bdefe3847842629658e902e9cb45ec','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'f7f9e61fafcb1403615ba91eba7928a5','{"kind":"plain","policy":"pair","quorum":2,"seal":"745f4e1aa6e50020a8fe6e2625871a3d"}');
INSERT INTO "audit_details" VALUES(25,'7baa43c7b4b66b7de420196c217edee1','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'8d3434987bb472045275bb6f53dfc1aa','{"kind":"tool","policy":"pair","quorum":2,"seal":"e20bafe693597c9d4b714c9369fcb683"}');
INSERT INTO "audit_details" VALUES(27,'77d18f508754bde6c603edcfb6bb73f0','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'1fdabc956485930c9bb27394254b9b06','{"kind":"form","policy":"default","seal":"9667147857e7a98e69cd60f98e608610"}');
INSERT INTO "audit_details" VALUES(29,'2c891602a85eb3b838848238db04f7ad','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'1cf60b52a16a9b0fad018f0256708bbc','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'c53e58552d070d6d78b267e0f2d3118e','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'853c6cffb749623112e0ddf7324d5a66','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2cc6ba639d2021330543e","seal":"eae770d7d262e19c76877ead5a3b441f","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'bf216777926c6a9c09e670c7bd8dc6a6','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'a72843cbe85e9342ab40d4cb6d1ae46b','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'db13d22bbe503305eaa3a833e4038d63','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'ffa4d758551805a5f08a58044f7c3210','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'24b12cd6b2590ce08595d9974233a675','{"kind":"draft","policy":"default","seal":"7cf87b6f469e4e006cb1d4f3ea5f2003"}');
INSERT INTO "audit_details" VALUES(41,'e3d0cab13f45c1b1187fe83bba2d3a58','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'2d865c3fc966de261626a7a992b083a7','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'8dbf6c7ca1a93383a09c7a7c09ca7eb4','{"kind":"confirm","policy":"default","seal":"4dffe1fe2368ffdfbd44f1ffb7b47e3e"}');
INSERT INTO "audit_details" VALUES(44,'e4b07bf1e69209547b0607c51edd7936','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(45,'f43868b9e1823f39ea45708b029d21e5','{"kind":"confirm","policy":"default","seal":"79ca4531112349aed7f1b3a0b225534d"}');
INSERT INTO "audit_details" VALUES(46,'e519d70c9d15d14ef862c7ebcfd1533e','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(47,'a200c7ed2c40f5f5bc2562332d7e7380','{"token":"ci","report_within":60}');
INSERT INTO "audit_details" VALUES(48,'b1bf1babf87e8e6720829955c3d90ce3','{"token":"ci","report_within":60}');
INSERT INTO "audit_details" VALUES(49,'6002cd1cfbcd45a8890ebcc1b9315df0','{"token":"ci","ok":false,"message":"The disk is full"}');
INSERT INTO "audit_details" VALUES(50,'41ae9d18291ae241ff8353fda41e3562','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(52,'6516651278cf1c21dea2db59baaa0ee3','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(53,'d33e7080f427d80c08ef0128d99ac500','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,53,'48a93886d1714dda01edba88d4f189c592078b5ffe8e35fb34f89681aee9c5a2');
CREATE TABLE case_words (
	id INTEGER NOT NULL, 
	case_number INTEGER NOT NULL, 
	words VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE cases (
	number INTEGER NOT NULL, 
	origin VARCHAR, 
	submitter VARCHAR, 
	customer VARCHAR, 
	created_at FLOAT NOT NULL, queue VARCHAR DEFAULT 'default' NOT NULL, routed TEXT, mailbox VARCHAR, owner VARCHAR, snoozed_until FLOAT, snoozed_for FLOAT DEFAULT '0' NOT NULL, waiting_since FLOAT, reply_by FLOAT, urgent BOOLEAN DEFAULT 0 NOT NULL, due_soon_at FLOAT, flagged_at FLOAT, check_at FLOAT, 
	PRIMARY KEY (number)
);
INSERT INTO "cases" VALUES(1,NULL,'sam','dana@example.com',1700000000.0,'default',NULL,NULL,NULL,NULL,0.0,1700000000.0,NULL,0,NULL,NULL,NULL);
INSERT INTO "cases" VALUES(2,NULL,NULL,'dana@example.com',1700000000.0,'default',NULL,NULL,NULL,NULL,0.0,1700000000.0,NULL,0,NULL,NULL,NULL);
CREATE TABLE closings (
	id INTEGER NOT NULL, 
	actor VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	ranges TEXT, 
	below INTEGER NOT NULL, 
	closed TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE effects (
	id VARCHAR NOT NULL, 
	run_id VARCHAR NOT NULL, 
	case_number INTEGER, 
	name VARCHAR NOT NULL, 
	done BOOLEAN NOT NULL, 
	started_at FLOAT NOT NULL, 
	about TEXT, 
	result TEXT, kind VARCHAR DEFAULT 'call' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "effects" VALUES('e4c3e8e458003d82b8ac376e8bcb2fee','run_1a2cc6ba5b591866fb06b78',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('eec1cb0b6a8507aa3cd5915959d98dff','run_1a2cc6ba75f250b9af3883c',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2cc6ba5b09fbbbd880a51',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2cc6ba5b09fbbbd880a51',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2cc6ba5b591866fb06b78',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2cc6ba5b591866fb06b78',1700000000.0,'request','pay@1','{"request":"req_1a2cc6ba5b7406ca0b1b6b9","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2cc6ba5b822d54e3a0205',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2cc6ba5b822d54e3a0205',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2cc6ba5b822d54e3a0205',1700000000.0,'request','twice@1','{"request":"req_1a2cc6ba5b9ff1a4b206aaa"}');
INSERT INTO "events" VALUES(8,'run_1a2cc6ba5ba634e65f83d38',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2cc6ba5ba634e65f83d38',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2cc6ba5c1e9029db93e32","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2cc6ba5c3b0a6551b4a4d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2cc6ba5c3b0a6551b4a4d',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2cc6ba5c3b0a6551b4a4d',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2cc6ba61fca108f186314","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2cc6ba6203a632456b480',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2cc6ba6203a632456b480',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2cc6ba622bbbf7545730a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2cc6ba622bbbf7545730a',1700000000.0,'request','legal@1','{"request":"req_1a2cc6ba623af95717ce97f","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2cc6ba624f91f1278371c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2cc6ba624f91f1278371c',1700000000.0,'request','legal@1','{"request":"req_1a2cc6ba625de14997a4251"}');
INSERT INTO "events" VALUES(19,'run_1a2cc6ba6265f54459afa0e',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2cc6ba6265f54459afa0e',1700000000.0,'request','legal@1','{"request":"req_1a2cc6ba627dac21a43853f","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2cc6ba628edf093a27157',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2cc6ba628edf093a27157',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2cc6ba628edf093a27157',1700000000.0,'request','legal@1','{"request":"req_1a2cc6ba62ac7e45bf5781f","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2cc6ba62b9ba59e0a471e',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2cc6ba62b9ba59e0a471e',1700000000.0,'request','board@1','{"request":"req_1a2cc6ba62cb4bb52b4bc2f","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2cc6ba62d0bc4948311b9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2cc6ba62d0bc4948311b9',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2cc6ba62d0bc4948311b9',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2cc6ba639d2021330543e","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2cc6ba5b822d54e3a0205',1700000000.0,'answer','twice@1','{"request":"req_1a2cc6ba5b9ff1a4b206aaa","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2cc6ba5b822d54e3a0205',1700000000.0,'request','twice@1','{"request":"req_1a2cc6ba671d421c6ec9b9a"}');
INSERT INTO "events" VALUES(31,'run_1a2cc6ba628edf093a27157',1700000000.0,'answer','legal@1','{"request":"req_1a2cc6ba62ac7e45bf5781f","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2cc6ba62d0bc4948311b9',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2cc6ba6774889089bad11","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2cc6ba622bbbf7545730a',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2cc6ba624f91f1278371c',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2cc6ba6265f54459afa0e',1700000000.0,'answer','legal@1','{"request":"req_1a2cc6ba627dac21a43853f","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2cc6ba6265f54459afa0e',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2cc6ba68f0e02e276a3a0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2cc6ba68f0e02e276a3a0',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2cc6ba68f0e02e276a3a0',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2cc6ba68f0e02e276a3a0',1700000000.0,'request','review_reply@1','{"request":"req_1a2cc6ba74223fec0196a25"}');
INSERT INTO "events" VALUES(41,'run_1a2cc6ba75f250b9af3883c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2cc6ba7736a688cf080e4',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2cc6ba788be9ac610a533',1700000000.0,'start',NULL,'{}');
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
	original TEXT, cc TEXT, by_colleague BOOLEAN DEFAULT 0 NOT NULL, server_id VARCHAR, joined_by VARCHAR, pending BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "letters" VALUES(1,2,1700000000.0,NULL,'<1@example.com>','[]','dana@example.com','dana@example.com',NULL,'"The parcel is late"','["kim@example.com"]',0,NULL,NULL,0);
CREATE TABLE mailboxes (
	id VARCHAR NOT NULL, 
	uid_validity BIGINT NOT NULL, 
	last_uid BIGINT NOT NULL, 
	history_uid BIGINT NOT NULL, 
	retry TEXT, early TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE marks (
	name VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "marks" VALUES('witnessed',1700000000.0,0);
INSERT INTO "marks" VALUES('hold_told',1700000000.0,0);
CREATE TABLE notes (
	id INTEGER NOT NULL, 
	case_number INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	author VARCHAR NOT NULL, 
	asked TEXT, 
	text TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE open_forms (
	id INTEGER NOT NULL, 
	request_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	action VARCHAR NOT NULL, 
	until FLOAT NOT NULL, 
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
	shown VARCHAR, rank INTEGER DEFAULT '2' NOT NULL, reply_by FLOAT DEFAULT '1000000000000' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "posts" VALUES(1,'escalation','run_1a2cc6ba5b09fbbbd880a51','req_1a2cc6ba5b4b3c7533fe75c',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2cc6ba5b591866fb06b78','req_1a2cc6ba5b7406ca0b1b6b9',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2cc6ba5b822d54e3a0205','req_1a2cc6ba5b9ff1a4b206aaa',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2cc6ba5ba634e65f83d38','req_1a2cc6ba5c1e9029db93e32',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2cc6ba5c3b0a6551b4a4d','req_1a2cc6ba61fca108f186314',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2cc6ba622bbbf7545730a','req_1a2cc6ba623af95717ce97f',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2cc6ba624f91f1278371c','req_1a2cc6ba625de14997a4251',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2cc6ba6265f54459afa0e','req_1a2cc6ba627dac21a43853f',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2cc6ba628edf093a27157','req_1a2cc6ba62a4ad81a890cc5',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2cc6ba628edf093a27157','req_1a2cc6ba62ac7e45bf5781f',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2cc6ba62b9ba59e0a471e','req_1a2cc6ba62cb4bb52b4bc2f',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2cc6ba62d0bc4948311b9','req_1a2cc6ba639d2021330543e',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2cc6ba5b822d54e3a0205','req_1a2cc6ba671d421c6ec9b9a',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2cc6ba62d0bc4948311b9','req_1a2cc6ba6774889089bad11',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2cc6ba6265f54459afa0e',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2cc6ba68f0e02e276a3a0','req_1a2cc6ba74223fec0196a25',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2cc6ba753ea4ffac51953',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(18,'card',NULL,'req_1a2cc6ba7580bf50cc44849',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,3,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(19,'card',NULL,'req_1a2cc6ba75a556bc107a7a8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
CREATE TABLE replies (
	id INTEGER NOT NULL, 
	case_number INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	queue VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	approvers TEXT, 
	waiting_since FLOAT, 
	reply_by FLOAT, words INTEGER, words_changed INTEGER, 
	PRIMARY KEY (id)
);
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
	details TEXT, visit INTEGER, recipient VARCHAR, erased BOOLEAN DEFAULT 0 NOT NULL, rank INTEGER DEFAULT '1' NOT NULL, reply_by FLOAT DEFAULT '1000000000000' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "requests" VALUES('req_1a2cc6ba5b4b3c7533fe75c','run_1a2cc6ba5b09fbbbd880a51','run_1a2cc6ba5b09fbbbd880a51/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba5b7406ca0b1b6b9','run_1a2cc6ba5b591866fb06b78','run_1a2cc6ba5b591866fb06b78/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"e4c3e8e458003d82b8ac376e8bcb2fee","about":null}','{"effect":"e4c3e8e458003d82b8ac376e8bcb2fee","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba5b9ff1a4b206aaa','run_1a2cc6ba5b822d54e3a0205','run_1a2cc6ba5b822d54e3a0205/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba5c1e9029db93e32','run_1a2cc6ba5ba634e65f83d38','run_1a2cc6ba5ba634e65f83d38/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba61fca108f186314','run_1a2cc6ba5c3b0a6551b4a4d','run_1a2cc6ba5c3b0a6551b4a4d/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba623af95717ce97f','run_1a2cc6ba622bbbf7545730a','run_1a2cc6ba622bbbf7545730a/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba625de14997a4251','run_1a2cc6ba624f91f1278371c','run_1a2cc6ba624f91f1278371c/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba627dac21a43853f','run_1a2cc6ba6265f54459afa0e','run_1a2cc6ba6265f54459afa0e/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba62a4ad81a890cc5','run_1a2cc6ba628edf093a27157','run_1a2cc6ba628edf093a27157/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba62ac7e45bf5781f','run_1a2cc6ba628edf093a27157','run_1a2cc6ba628edf093a27157/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba62cb4bb52b4bc2f','run_1a2cc6ba62b9ba59e0a471e','run_1a2cc6ba62b9ba59e0a471e/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba639d2021330543e','run_1a2cc6ba62d0bc4948311b9','run_1a2cc6ba62d0bc4948311b9/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba671d421c6ec9b9a','run_1a2cc6ba5b822d54e3a0205','run_1a2cc6ba5b822d54e3a0205/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba6774889089bad11','run_1a2cc6ba62d0bc4948311b9','run_1a2cc6ba62d0bc4948311b9/clerk@1/refund@1',NULL,NULL,'req_1a2cc6ba639d2021330543e',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba74223fec0196a25','run_1a2cc6ba68f0e02e276a3a0','run_1a2cc6ba68f0e02e276a3a0/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null,"mailbox":"default","sender":null}',1,'dana@example.com',0,2,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba753ea4ffac51953',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba7580bf50cc44849',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy reported?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc6ba75a556bc107a7a8',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy promised?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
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
	input TEXT, replaces VARCHAR, rank INTEGER DEFAULT '2' NOT NULL, reply_by FLOAT DEFAULT '1000000000000' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES('run_1a2cc6ba5b09fbbbd880a51','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba5b591866fb06b78','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba5b822d54e3a0205','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2cc6ba5b9ff1a4b206aaa','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba5ba634e65f83d38','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba5c3b0a6551b4a4d','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba6203a632456b480','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba622bbbf7545730a','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba624f91f1278371c','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba6265f54459afa0e','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2cc6ba627dac21a43853f','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba628edf093a27157','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2cc6ba62ac7e45bf5781f','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba62b9ba59e0a471e','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba62d0bc4948311b9','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba68f0e02e276a3a0','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba747c08f2b52102d','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba75f250b9af3883c','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba7736a688cf080e4','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc6ba788be9ac610a533','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
CREATE TABLE seen_mail (
	digest VARCHAR NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "seen_mail" VALUES('1');
INSERT INTO "seen_mail" VALUES('2');
CREATE TABLE skipped_mail (
	id INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	reason VARCHAR NOT NULL, 
	sender VARCHAR, 
	subject TEXT, 
	mail TEXT, 
	case_number INTEGER, mailbox VARCHAR DEFAULT 'default' NOT NULL, queue VARCHAR DEFAULT 'default' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "skipped_mail" VALUES(1,1700000000.0,'list mail','dana@example.com',NULL,'{"digest":"1","complaint":{"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"sender":null,"attachments":[],"facts":[],"cc":["kim@example.com"],"more_cc":0,"forwarder":null,"found_in":null,"note":null,"mixed":false,"candidates":[],"joined_by":null},"original":"The parcel is late","message_id":null,"ancestors":[],"author":null,"failed_authentication":false,"recipients":[],"own_text":null,"attached_mails":[],"attachments":[]}',NULL,'default','default');
CREATE TABLE source_index_state (live INTEGER, is_stale INTEGER, swept_to INTEGER);
INSERT INTO "source_index_state" VALUES(0,1,NULL);
CREATE TABLE source_terms (
	term VARCHAR NOT NULL, 
	sources INTEGER NOT NULL, 
	PRIMARY KEY (term)
)
 WITHOUT ROWID

;
INSERT INTO "source_terms" VALUES('0bc7b9aa1c',1);
INSERT INTO "source_terms" VALUES('20eff3e2cf',1);
INSERT INTO "source_terms" VALUES('212c28ed5d',1);
INSERT INTO "source_terms" VALUES('21a7cab08d',1);
INSERT INTO "source_terms" VALUES('27eb18268c',2);
INSERT INTO "source_terms" VALUES('4e73878fbc',1);
INSERT INTO "source_terms" VALUES('6c6d22be71',1);
INSERT INTO "source_terms" VALUES('73a0796cc6',1);
INSERT INTO "source_terms" VALUES('7e30b70731',1);
INSERT INTO "source_terms" VALUES('c4299e2da6',1);
INSERT INTO "source_terms" VALUES('ccbf40edd1',1);
INSERT INTO "source_terms" VALUES('cdbdf293e4',1);
INSERT INTO "source_terms" VALUES('f21bc323c0',1);
INSERT INTO "source_terms" VALUES('f458d41086',1);
INSERT INTO "source_terms" VALUES('fac69c25a7',1);
CREATE TABLE source_vectors (
	id INTEGER NOT NULL, 
	shelf VARCHAR NOT NULL, 
	model VARCHAR NOT NULL, 
	padding BLOB DEFAULT (zeroblob(2048)), 
	vector BLOB NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "source_vectors" VALUES(2,'precedents:default','small 2',X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000',X'7F81');
CREATE TABLE sources (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	shelf VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	file VARCHAR, 
	case_number INTEGER, 
	at FLOAT, 
	padding BLOB DEFAULT (zeroblob(2048)), 
	customer VARCHAR, 
	heading VARCHAR, 
	text VARCHAR NOT NULL, 
	reply VARCHAR, 
	terms VARCHAR NOT NULL
);
INSERT INTO "sources" VALUES(1,'knowledge:/help','kettles','kettles',NULL,NULL,X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000',NULL,'Descaling','Limescale comes off with citric acid.',NULL,'fac69c25a7 21a7cab08d 20eff3e2cf c4299e2da6 f21bc323c0 7e30b70731');
INSERT INTO "sources" VALUES(2,'precedents:default','test',NULL,NULL,1700000000.0,X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000',NULL,NULL,'The tent poles snapped','We are sorry.','27eb18268c 4e73878fbc 73a0796cc6 ccbf40edd1');
INSERT INTO "sources" VALUES(3,'precedents:default','test',NULL,NULL,1700000000.0,X'0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000',NULL,NULL,'水壶漏水了','We are sorry.','27eb18268c 6c6d22be71 0bc7b9aa1c f458d41086 cdbdf293e4 212c28ed5d');
CREATE TABLE spam_senders (
	address VARCHAR NOT NULL, 
	case_number INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	actor VARCHAR NOT NULL, 
	PRIMARY KEY (address)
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
INSERT INTO "steps" VALUES('run_1a2cc6ba5b09fbbbd880a51/crash@1','run_1a2cc6ba5b09fbbbd880a51',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba5b591866fb06b78/pay@1','run_1a2cc6ba5b591866fb06b78',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba5b822d54e3a0205/twice@1','run_1a2cc6ba5b822d54e3a0205',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2cc6ba671d421c6ec9b9a',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2cc6ba5b9ff1a4b206aaa","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba5ba634e65f83d38/inner@1','run_1a2cc6ba5ba634e65f83d38',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba5ba634e65f83d38/inner@1/legal@1','run_1a2cc6ba5ba634e65f83d38','run_1a2cc6ba5ba634e65f83d38/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2cc6ba5c1e9029db93e32',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba5ba634e65f83d38/inner@1/both@1','run_1a2cc6ba5ba634e65f83d38','run_1a2cc6ba5ba634e65f83d38/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2cc6ba5ba634e65f83d38/inner@1/both@1/finance@1','run_1a2cc6ba5ba634e65f83d38','run_1a2cc6ba5ba634e65f83d38/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2cc6ba5c3b0a6551b4a4d/cashier@1','run_1a2cc6ba5c3b0a6551b4a4d',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-31T14:05:36.595771Z","part_kind":"user-prompt"}],"timestamp":"2026-12-31T14:05:36.596264Z","instructions":null,"kind":"request","run_id":"01a2cc6b-a5c5-76de-bee6-9e3cd386af9a","conversation_id":"01a2cc6b-a5c5-76de-bee6-9e3d822131b9","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_2710d49c49f24188802d7c7e2ecd8547","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-31T14:05:36.599065Z","request_timestamp":"2026-12-31T14:05:36.598414Z","duration":"PT0.00082S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2cc6b-a5c5-76de-bee6-9e3cd386af9a","conversation_id":"01a2cc6b-a5c5-76de-bee6-9e3d822131b9","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_2710d49c49f24188802d7c7e2ecd8547"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba5c3b0a6551b4a4d/cashier@1/refund@1','run_1a2cc6ba5c3b0a6551b4a4d','run_1a2cc6ba5c3b0a6551b4a4d/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2cc6ba61fca108f186314','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2cc6ba6265f54459afa0e/legal@1','run_1a2cc6ba6265f54459afa0e',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2cc6ba627dac21a43853f',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba628edf093a27157/crash@1','run_1a2cc6ba628edf093a27157',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba628edf093a27157/legal@1','run_1a2cc6ba628edf093a27157',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2cc6ba62ac7e45bf5781f',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba62b9ba59e0a471e/board@1','run_1a2cc6ba62b9ba59e0a471e',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2cc6ba62cb4bb52b4bc2f',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba62d0bc4948311b9/clerk@1','run_1a2cc6ba62d0bc4948311b9',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-31T14:05:36.689946Z","part_kind":"user-prompt"}],"timestamp":"2026-12-31T14:05:36.690369Z","instructions":null,"kind":"request","run_id":"01a2cc6b-a62f-714d-b452-dcb4a21ed44c","conversation_id":"01a2cc6b-a62f-714d-b452-dcb551497f66","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_c4276f195c92412eaa67a1a713a8a80b","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-31T14:05:36.692536Z","request_timestamp":"2026-12-31T14:05:36.692154Z","duration":"PT0.000583S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2cc6b-a62f-714d-b452-dcb4a21ed44c","conversation_id":"01a2cc6b-a62f-714d-b452-dcb551497f66","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_c4276f195c92412eaa67a1a713a8a80b"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba62d0bc4948311b9/clerk@1/refund@1','run_1a2cc6ba62d0bc4948311b9','run_1a2cc6ba62d0bc4948311b9/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2cc6ba6774889089bad11','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2cc6ba68f0e02e276a3a0/review_reply@1','run_1a2cc6ba68f0e02e276a3a0',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2cc6ba74223fec0196a25',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2cc6ba75f250b9af3883c/charge@1','run_1a2cc6ba75f250b9af3883c',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba7736a688cf080e4/ship@1','run_1a2cc6ba7736a688cf080e4',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc6ba788be9ac610a533/hang@1','run_1a2cc6ba788be9ac610a533',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, call_digest VARCHAR, heard_by VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2cc6ba753ea4ffac51953','ci','key','body',NULL,NULL);
INSERT INTO "submissions" VALUES('req_1a2cc6ba7580bf50cc44849','ci','reported',NULL,NULL,NULL);
INSERT INTO "submissions" VALUES('req_1a2cc6ba75a556bc107a7a8','ci','promised',NULL,NULL,NULL);
CREATE TABLE switches (
	name VARCHAR NOT NULL, 
	actor VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "switches" VALUES('paused','ana',1700000000.0);
CREATE TABLE tokens (
	name VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	policies TEXT, 
	workflows TEXT, 
	created_at FLOAT NOT NULL, 
	revoked_at FLOAT, suspended_at FLOAT, 
	PRIMARY KEY (name)
);
INSERT INTO "tokens" VALUES('ci','0000000000000000000000000000000000000000000000000000000000000000','["default"]','[]',1700000000.0,NULL,NULL);
CREATE TABLE uses (
	request_id VARCHAR NOT NULL, 
	status VARCHAR NOT NULL, 
	token VARCHAR, 
	used_at FLOAT, 
	key_digest VARCHAR, 
	report_by FLOAT, 
	reported_at FLOAT, 
	message TEXT, 
	PRIMARY KEY (request_id)
);
INSERT INTO "uses" VALUES('req_1a2cc6ba7580bf50cc44849','failed','ci',1700000000.0,'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e',NULL,1700000000.0,'"The disk is full"');
INSERT INTO "uses" VALUES('req_1a2cc6ba75a556bc107a7a8','used','ci',1700000000.0,'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e',1700000060.0,NULL,NULL);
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
INSERT INTO "votes" VALUES(1,'req_1a2cc6ba5b9ff1a4b206aaa','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2cc6ba62ac7e45bf5781f','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2cc6ba62cb4bb52b4bc2f','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2cc6ba6774889089bad11','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2cc6ba627dac21a43853f','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(6,'req_1a2cc6ba7580bf50cc44849','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(7,'req_1a2cc6ba75a556bc107a7a8','ana','approve',1700000000.0,'true',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2cc6ba753ea4ffac51953','ci','https://hook.invalid/',NULL,0);
CREATE INDEX ix_audit_request_id ON audit (request_id) WHERE run_id IS NULL;
CREATE INDEX ix_audit_run_id ON audit (run_id) WHERE run_id IS NOT NULL;
CREATE INDEX ix_cases_customer ON cases (customer) WHERE customer IS NOT NULL;
CREATE INDEX ix_cases_origin ON cases (origin) WHERE origin IS NOT NULL;
CREATE INDEX ix_effects_case_number ON effects (case_number) WHERE case_number IS NOT NULL;
CREATE INDEX ix_effects_run_id ON effects (run_id);
CREATE INDEX ix_events_at_data ON events (at, data) WHERE kind = 'model';
CREATE INDEX ix_events_run_id ON events (run_id);
CREATE UNIQUE INDEX ix_files_path ON files (run_id, folder, name);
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
CREATE INDEX ix_requests_receipt ON requests (receipt) WHERE receipt = 'retrying';
CREATE INDEX ix_requests_replaces ON requests (replaces) WHERE replaces IS NOT NULL;
CREATE INDEX ix_requests_requester ON requests (requester) WHERE requester IS NOT NULL AND run_id IS NULL;
CREATE INDEX ix_requests_run_id_status ON requests (run_id, status) WHERE run_id IS NOT NULL;
CREATE INDEX ix_runs_case_number ON runs (case_number) WHERE case_number IS NOT NULL;
CREATE INDEX ix_runs_ended_at_id ON runs (ended_at, id) WHERE erased_at IS NULL AND ended_at IS NOT NULL;
CREATE INDEX ix_runs_starter_created_at_ended_at_id ON runs (starter, created_at, ended_at, id) WHERE starter IS NOT NULL;
CREATE INDEX ix_steps_due_at ON steps (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_steps_status ON steps (status) WHERE status = 'stuck';
CREATE UNIQUE INDEX ix_submissions_key_digest_token ON submissions (key_digest, token) WHERE key_digest IS NOT NULL;
CREATE UNIQUE INDEX ix_tokens_digest ON tokens (digest);
CREATE INDEX ix_votes_request_id ON votes (request_id);
CREATE INDEX ix_webhooks_token_due_at ON webhooks (token, due_at) WHERE due_at IS NOT NULL;
CREATE TRIGGER audit_no_update BEFORE UPDATE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE TRIGGER audit_no_delete BEFORE DELETE ON audit BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
CREATE INDEX ix_requests_recipient ON requests (recipient) WHERE recipient IS NOT NULL;
CREATE INDEX ix_steps_run_id_parent_id_node ON steps (run_id, parent_id, node);
CREATE INDEX ix_letters_server_id ON letters (server_id) WHERE server_id IS NOT NULL;
CREATE INDEX ix_letters_pending ON letters (id) WHERE pending;
CREATE INDEX ix_skipped_mail_at ON skipped_mail (at);
CREATE INDEX ix_skipped_mail_sender ON skipped_mail (sender) WHERE sender IS NOT NULL;
CREATE INDEX ix_skipped_mail_case_number ON skipped_mail (case_number) WHERE case_number IS NOT NULL;
CREATE INDEX ix_audit_skipped ON audit (at) WHERE action = 'skip_mail';
CREATE INDEX ix_attachments_case_number ON attachments (case_number) WHERE case_number IS NOT NULL;
CREATE INDEX ix_attachments_skipped_id ON attachments (skipped_id) WHERE skipped_id IS NOT NULL;
CREATE INDEX ix_cases_owner ON cases (owner) WHERE owner IS NOT NULL;
CREATE INDEX ix_cases_snoozed_until ON cases (snoozed_until) WHERE snoozed_until IS NOT NULL;
CREATE INDEX ix_open_forms_request_id ON open_forms (request_id);
CREATE INDEX ix_notes_case_number ON notes (case_number);
CREATE INDEX ix_spam_senders_case_number ON spam_senders (case_number);
CREATE INDEX ix_admissions_run_id ON admissions (run_id);
CREATE INDEX ix_admissions_waiting ON admissions (urgent, imported, queue, reply_by, since, id, source) WHERE admitted = FALSE;
CREATE INDEX ix_admissions_admitted ON admissions (id) WHERE admitted = TRUE;
CREATE INDEX ix_posts_in_order ON posts (address, rank, reply_by, due_at, id) WHERE due_at IS NOT NULL;
CREATE INDEX ix_requests_pending ON requests (policy, rung, rank, reply_by, created_at, case_number, id, requester, quorum) WHERE status = 'pending';
CREATE INDEX ix_runs_open ON runs (status, created_at, case_number, id) WHERE ended_at IS NULL;
CREATE INDEX ix_runs_in_order ON runs (rank, reply_by, created_at, id) WHERE ended_at IS NULL;
CREATE INDEX ix_case_words_case_number ON case_words (case_number);
CREATE INDEX ix_cases_flagged_at ON cases (flagged_at) WHERE flagged_at IS NOT NULL;
CREATE INDEX ix_cases_check_at ON cases (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_replies_case_number ON replies (case_number);
CREATE INDEX ix_requests_step_id ON requests (step_id) WHERE receipt = 'passed_on';
CREATE INDEX ix_uses_status_report_by ON uses (status, report_by) WHERE report_by IS NOT NULL;
CREATE INDEX ix_submissions_call_digest ON submissions (call_digest) WHERE call_digest IS NOT NULL;
CREATE INDEX ix_submissions_token_id ON submissions (token, id);
CREATE INDEX ix_requests_status_id ON requests (status, id) WHERE run_id IS NULL;
CREATE INDEX ix_sources_shelf_origin ON sources (shelf, origin) WHERE shelf IS NOT NULL;
CREATE INDEX ix_sources_shelf_id ON sources (shelf, id) WHERE shelf IS NOT NULL;
CREATE INDEX ix_sources_case_number ON sources (case_number) WHERE case_number IS NOT NULL;
CREATE INDEX ix_sources_at ON sources (at) WHERE at IS NOT NULL;
CREATE INDEX ix_source_vectors_model_shelf_id ON source_vectors (model, shelf, id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sources',4);
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');
CREATE VIRTUAL TABLE source_index_0 USING fts5(terms, content='', tokenize='ascii', detail='none', columnsize=0);
CREATE VIRTUAL TABLE source_index_1 USING fts5(terms, content='', tokenize='ascii', detail='none', columnsize=0);
INSERT INTO source_index_0 (rowid, terms) SELECT id, terms FROM sources;

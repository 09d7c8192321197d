BEGIN TRANSACTION;
CREATE TABLE absences (
	person VARCHAR NOT NULL, 
	until FLOAT, 
	PRIMARY KEY (person)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c2d0d09e434123a4b53b',NULL,NULL,'system','start','accepted','dd09551ea68ec7e51a40a06d9fcbce21d579e50854017aafc67bb10b984beaef','022af5137b4cb2d06dc5448345af860e891092fc3294266dac4588e72313b1d5');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c2d0d09e434123a4b53b',NULL,NULL,'system','fail','accepted','e4ba3121e8d5bdd75c36957ef672c6b04764a0e8605213782860cc41d35fc20d','f022a562e1d8ac1f1c887277fbd72d8649813f8c51bc41996edcd68b0f1e80cf');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c2d0d09e434123a4b53b','req_1a2c2d0d0a1250571d195de',NULL,'system','request','accepted','8883d5602dbd68760af3a645c87ef2521cdf3a027dca69456cfd36d22a9fd5d2','918d3c39271a6450f552506f71d1e63e4e59eb3baab6fd8be9686cc89d9c6088');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c2d0d0a2b86cbc366db9',NULL,NULL,'system','start','accepted','958dc486f5483dfeb27d4e3ab045a7e96ea41cae31791e49fa5862d01c292090','9e39fd054419b26327767f74439a3eca2a17a00431ad1320a38ccd5dd1f9f0ed');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c2d0d0a2b86cbc366db9','req_1a2c2d0d0a4592c9eb5f37c',NULL,'system','request','accepted','0a5e9772f7a2a3a89052ff0b24ac1f0705e0fc06b9b520a45cdb8521cd3c1922','953842e96b92068bc63d1b064c1463b781ce19aba8a56ad459528842624f99b9');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c2d0d0a6fd8c0f3eeb7d',NULL,NULL,'system','start','accepted','3059264ae8d49990f2cab2b269db8174c7a13646e5e10e0f707c2a70e453e352','c3dbc1446c2e92f9cb7798c809b8b0024b5ef3b593d0cd78229802d0c7a6db37');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c2d0d0a6fd8c0f3eeb7d','req_1a2c2d0d0a7e3f3b2ae0b3b',NULL,'system','request','accepted','a6f62b73e23935a28f59f2b3b2739c48addfb48eec7391d82ebf1fba6bebec9b','b765626265146bb7c43a2c592866c8ebe4f5db449117f5377634b23f2c8e2ca1');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c2d0d0a814a972149437',NULL,NULL,'system','start','accepted','cfd61e219f9142204676a50438acb4253ffe30f9796b3b163aabc20e6e98db15','5d6d58ebef32831db2f0955bdfcebb7057907fed91303f3c995ecea3ffa95bd1');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c2d0d0a814a972149437','req_1a2c2d0d0aa3915111dc0ff',NULL,'system','request','accepted','196d510abda9ffa9380f643054334c894dee3b4823311cac14db926d8340054c','6bc9e35fa3d189cda0362993394a167a1488ec0b587d8b6bcd109fc5c1dcd065');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c2d0d0ac77980b9ebc8e',NULL,NULL,'system','start','accepted','b6e8c970a023b06fb12f97b4d89d29621b105c31089e11eec135c7fe197f5a69','81c7c385ba43b48842f71fc8b607a517e92ece5763ddd113d925d498c36a6c6a');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c2d0d0ac77980b9ebc8e','req_1a2c2d0d10c05d2816aba90',NULL,'system','request','accepted','293cb9ab1e94472662919b6a3b0252cc07d57dccfe6344d755b534b1011d8531','81aeda050cfe57ee067a5876a4e9f63a811d9370b8e4ee763edfabe5752a3cbe');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c2d0d10dbfa67ac664c3',NULL,NULL,'system','start','accepted','fdcd3c6a6b8d4c7760f230cfcf266b2d5bad03713cead7dd46743ef2d594e623','df4453d5a350a6060de182d1e014226d94865beb439d11865c7de95e86712104');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c2d0d10f9e71b8511d8a',NULL,NULL,'system','start','accepted','efff97b158ddbba7059743e7f03695faeaadc972893714bf6b2c05b7ac5d01fc','53f219a93133384bd469e21d919071142c61c98a5e132eb6bf9e85a6c8338494');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c2d0d10f9e71b8511d8a','req_1a2c2d0d110043077fa32e8',NULL,'system','request','accepted','6bcc17657c03478e97b8fddb1159cbd1b797f5b4cb5c307bc3c528bdef6d14f9','a86d3c1e1f3c38518c46823d0f0f95386f7d74c47e9b526d12e96e9aacb98bb1');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c2d0d111dabf7e655119',NULL,NULL,'system','start','accepted','6b64e96a334411ae310213471d0042fbb14e8e1be699207d1f5eedf0682e13f6','b3cdb3cdca5c8ad79c46d309f6ba21261bec5e7159cd3119f3c25835c498a1d7');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c2d0d111dabf7e655119','req_1a2c2d0d112159baa76e3fd',NULL,'system','request','accepted','ebea8f51a872f00b56fe9b1814acce7509628ed7d9ce85f232ac4ca7bd3ed464','b85b6c5abe7d1458c6120803188bfcbee51a7762f798864b62c2c2a88b37bebc');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c2d0d11337602f968456',NULL,NULL,'system','start','accepted','8b42c4550cb4ec9cfefe747b8fc3bd8b9d6b53a795794a95e7c04034b623dcf8','e27fc85e5d65e76bfb5799e25139421217fd5192eeb923410cf47cb8d34f6fe6');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c2d0d11337602f968456','req_1a2c2d0d11444f3a18b9f4a',NULL,'system','request','accepted','f36e7b26cbb1fff41284d6c1ae7edcab3a8e43a8fe2207fe5810d0b73a605d5f','cbef26f7d547fe367c31f4429103b505b05182c6c78c7a88a7a0d55f292193a3');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c2d0d11562055a9ef834',NULL,NULL,'system','start','accepted','3719c158ecd49abb7db0c0d3256cf3022c0b539162d497ad35adfce7e554441b','c0997d12a1e93f0c1a830d0843ea87d64b9838f0fbe13ffef69c1f4b8226e33e');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c2d0d11562055a9ef834',NULL,NULL,'system','fail','accepted','3f3ed36c1cca111db431d43b13b3657828c8dff27a1596c2728c058034a706b6','4fb5134691c9085380dbe4ff922978fdf598135c07213706d9223a859de47f16');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c2d0d11562055a9ef834','req_1a2c2d0d11750ed5714a9e5',NULL,'system','request','accepted','76160182002e98becb9f6e78d4d2df389027704f7f22868d66820d9feba1d3d7','134ce56a3288b6f9bb2212cf005aaf4ff546f5865fea4dde1548418984e67793');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c2d0d11562055a9ef834','req_1a2c2d0d118e576fae75241',NULL,'system','request','accepted','ce7f2cb1e60adbb1a61609b7a323b298ae9156b691ad46190c37746315607a13','d7bdef515e110b134256b3e06b7918f3501336e594a7da5a805fd8fb6c611e00');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c2d0d1199f3b34f3f10a',NULL,NULL,'system','start','accepted','d3a0a9f0fce0b7cd785dc19445e6e71221a3e66af79cbe1ce26cf6777ba877a3','efe2d444592825b4b6b7bce2a8a9b1c0f0abcbf45ed736f3a82d77a6eadeffce');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c2d0d1199f3b34f3f10a','req_1a2c2d0d11a93859e3182a8',NULL,'system','request','accepted','a602ec3e42677e62fad86f2f9a0d3b1131d083bc870a918f61647325d0c34ef9','2037fb7832acca5935c080b7ede733b69f535ccd0a46a3c9940ff58c02742b2d');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c2d0d11b0daf8c59faf9',NULL,NULL,'system','start','accepted','d65879b164ea082d09b0ec2b87cc24ee767572e4454db8a638c0323b19fe5646','6914a65ac4d57cc50c430bc8a466de62f974dabe03e82e342aac445bf187d75d');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c2d0d11b0daf8c59faf9','req_1a2c2d0d126a3420f84a4f3',NULL,'system','request','accepted','a6eed1fb3fd802b483519dcfefe3fdcfddaae573f3bd1e282e9ca5e97f3f075f','79ee109ca3e25090e4e71de11c58a290d75cbace1cdd6723e1ddc7e33bfc001c');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c2d0d0a6fd8c0f3eeb7d','req_1a2c2d0d0a7e3f3b2ae0b3b',NULL,'ana','approve','accepted','d0cb5a89007a9eee608c8502b7cf2685fa98b1c3758c826efe1ba4b5c04e6641','047f7e1049186c583efe3d31537d0a22db383f0d28823040c14e51f606e25a93');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c2d0d0a6fd8c0f3eeb7d','req_1a2c2d0d15d49b6915f06fb',NULL,'system','request','accepted','f02483f71a13ab3a1f9a6e23947c2e4c4a11b214ff13956a77256b730864027b','84f2e4430b1fa713fe15e4257bb2682dff69c3c675d620f179e8ab8e791f7b32');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c2d0d11562055a9ef834','req_1a2c2d0d118e576fae75241',NULL,'ana','approve','accepted','b4a71af516f57f29653f5c75bb53ebadde23682cdaefe0acc0ba978b2ebe1350','c1591dbb7e78c8e063dcd22c98690f8ab5427b48a6067a902edcb8e697cd04fe');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c2d0d1199f3b34f3f10a','req_1a2c2d0d11a93859e3182a8',NULL,'ana','approve','accepted','46e909bd429302554f38655151ff04bbef082635012384a3d70a74867f972962','6edff159264c65e0777c8e4f0d9e58e2639c6956ec0b33b60e6f0c8ef3e57ec5');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c2d0d11b0daf8c59faf9','req_1a2c2d0d126a3420f84a4f3',NULL,'ana','edit','accepted','c66bac5504e5ec2afa244b36ddcbde369275faa1f1671fc8d6f1ebae69576612','7fa84b10eae240d8ccbef1c69b0968005cc5608d6750c087b562f6f3227050f1');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c2d0d11b0daf8c59faf9','req_1a2c2d0d163a5fdc658f7da',NULL,'system','request','accepted','46ee6a782bd9a8d75505cf0be6285f728f59ece2f0efedc3052df4b04972c98e','793de4718bff4ce2eebe03e3ed39147fd90fe4d487bdd36ad7575221888e2338');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c2d0d10f9e71b8511d8a',NULL,NULL,'system','cancel','accepted','f437182c4087588e1f74785e482be800884542d8c79d4050c8b4da41cb268844','ff9b1b6ba3b91fa73c9ab43902925f729d08873fbc1d424e6eb9fb8bb89199bd');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c2d0d111dabf7e655119',NULL,NULL,'system','cancel','accepted','912f17a965a65caba575af74443d8422a046590690dfd2602053e1ba2199ef7f','296fb1ff3444c922131646fa582f63f63a87e60834261fb6dfaba48e2bdb7d51');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c2d0d111dabf7e655119',NULL,NULL,'system','erase','accepted',NULL,'b657c7f509ea2df0903ad51b3e006921b11dc5d05e84ddc37f37261976a3819b');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c2d0d11337602f968456','req_1a2c2d0d11444f3a18b9f4a',NULL,'ana','approve','accepted','1e8e3b2317f6467d797c636566d40c80ce05437fcac6a5da3bab670616a219bd','0eadb74aaacdd62432046cba1c456c06418aa39e8613a492aa81715d33d161e4');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c2d0d11337602f968456',NULL,NULL,'system','stick','accepted','8d3ab4ffafec671b3ea0172b3a60768c4063e832807abb5d40f24b7c92ee9208','e8bc27f4bf7b1c326b9ff4bc4c191fd5e973e32b39a12ad97aa22a74b5901d36');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c2d0d174200701d6b1b9',NULL,1,'sam','start','accepted','bd9070967359477e79932829f8d4e7a109db5208c377cd24fcd3b9d2f7aef945','06c5c1272512f51c1d8f99151df6383a99e504c58e78b930121a34c3f4e3a86b');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c2d0d174200701d6b1b9','req_1a2c2d0d17d1f4cf2c6dd80',1,'system','request','accepted','1a1041dfde605d11d5b5c0d0063fcc7c8734265f5963ac70cd4ec50883599dfe','082d39120161b92f217c905b34743f51be10592814214c626cd6edcad234c8c9');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c2d0d17fd3bfc1d6650e',NULL,2,'system','import','accepted',NULL,'c6ef47e83ec8420b411a104928f6cdcf229fff471117585a8e7ea799812b528f');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','f234745da2d48f39ede1f5c1b023e81e9d7cd7bb094ab2390726c172a1596df3','3c589122ca549e31179785cd43406be4c138a9061a1d06d1df7fe37b1466b4bb');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c2d0d18367bf94e857c1',NULL,'system','request','accepted','a94e4aff14d0153571dc3c0b7c697f4daa4349b01262c7e974f19b28f80f9a73','28569c84ef60fc45c374cbb034f3081be380cb235c18a9f3025f08aed411cd35');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c2d0d184632e898296ca',NULL,NULL,'system','start','accepted','112544b699975fb62f0a995c4fdfffd2bba721b69912a715f3fd3e009a856b2d','e57d273dc07fe50c2107d94d2930aa5cd31c83820a557bb37afb4433e5c30268');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'0f8829a1068ac7673debaff426474363c47d3f8c3ac9a10d3e81720b7950a00c');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c2d0d191447ec891a67f',NULL,NULL,'system','start','accepted','9d756fb3b10e2bc2cb68c2774eb8afcce7179fa64b9936e6b50744669a7c904a','f9852cc8b0b4449182e6a9e4d5c32cfb8cc0637946d87be68e1d0f7b0a9ed1c9');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c2d0d19d43a0d61f829c',NULL,NULL,'system','start','accepted','d83cb46978e2589905bc39d5a48da70d262bde5b2a76d4476857e999f102ac71','6d7243e0db461286a50eaebb7d196231288944923521fd35cdeb428ff398024b');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'f0385cc5711cc4b9c4cf72a88dc7da04','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'6bd234b89b5b7509a2f480453cdec7ad','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'943ea46b4e0093fe4fa9332806425830','{"kind":"failure","policy":"(admins)","seal":"c13f9917db2f8c4af55e0f0f5c564f33"}');
INSERT INTO "audit_details" VALUES(4,'b9cc989467998b3ec2142c233b576e86','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'1c741de0897895e48021ef344bf081b1','{"kind":"effect","policy":"(admins)","seal":"2922a366d69dc843ecd31ed59df95f73"}');
INSERT INTO "audit_details" VALUES(6,'b20373506788248ce2263935ce20a68a','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'a2691e8ef3a6b3dd19e653123360b87f','{"kind":"confirm","policy":"default","seal":"5cfebe09dcdb3cd962f8456f5f32c7f0"}');
INSERT INTO "audit_details" VALUES(8,'da2ca9c7d9858bd33349e60b1dc47ae9','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'e2da849682b1cb43111a9ee7920c377b','{"kind":"plain","policy":"default","seal":"5e5543f6635f893f4dc282376c8f026c"}');
INSERT INTO "audit_details" VALUES(10,'d7c12d3a91f8aa427f570c489305995c','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'587686457a91e07cd02b93c5cf1bfc03','{"kind":"tool","policy":"default","seal":"93cdcf6b87865a317ae816f6e0f7fe7a"}');
INSERT INTO "audit_details" VALUES(12,'11e26c53cf3d1acef4a189c723dd330f','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'751694a23f4a765910e51c0f6900e5c7','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'d5ee1fac06c02bdda6b6fe3d4de8e057','{"kind":"plain","policy":"default","seal":"5de64da17f027ca0779aba3793621830"}');
INSERT INTO "audit_details" VALUES(17,'c8b49138334c244d14048e9bea73d7e5','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'bd01c4f8b80fb718294a18fbc9e36ea0','{"kind":"plain","policy":"default","seal":"abaf917756c52aa9ae9158156a9cc582"}');
INSERT INTO "audit_details" VALUES(19,'7f0a5f8e311671ee9a8ce36ea40aadcc','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'1fb369059f7f06db08aac7b85cc55475','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'8d2ce172725345f87e9b71aa7def4c0e','{"kind":"failure","policy":"(admins)","seal":"4ff3523d466970ee297bbacde4bcd4ea"}');
INSERT INTO "audit_details" VALUES(22,'9b2da0845956bac907e7056483a18599','{"kind":"plain","policy":"default","seal":"fdaf7f18d64bd865a79a4b2a361ad488"}');
INSERT INTO "audit_details" VALUES(23,'5d6be5be4b57ecb86089462e76d1157d','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'c3f601864a078a89ccd3d01668c85e4a','{"kind":"plain","policy":"pair","quorum":2,"seal":"4d6912a789bf54abca2e24ba92d96ade"}');
INSERT INTO "audit_details" VALUES(25,'29729b2879d8ce51631c33e6d8d502af','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'aeca6b93225edf0e3b834337ef06e426','{"kind":"tool","policy":"pair","quorum":2,"seal":"eed0df7e5cc68d19d3225ecd8fe1be28"}');
INSERT INTO "audit_details" VALUES(27,'66306a6571dc08b0f61c7467e7e42883','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'11ccd17c5865b4af2a9dfe2a77dc1266','{"kind":"form","policy":"default","seal":"89ca56ecf7f1790b39a4d9441df08caf"}');
INSERT INTO "audit_details" VALUES(29,'cb76f90c214073e1f2867ed04ce1e5c1','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'55c068832f8ffe9a3c84408ad8c8d0e7','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'57037d7bd874afcfc27de577cdbf88ba','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'59f5db5052415a28a9a3c17d61529c94','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c2d0d126a3420f84a4f3","seal":"9227ae2d1ddcb3475a0028dc132e1aba","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'7db94a56b78a2e14c4a1db9b3adb1a11','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'ab603ed1197607c61b20326469b6e715','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'572e418dd7d003c5cddd28b359df9d88','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'68ee4807365070cc5f95d26e767245b7','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'15d24206ec811f4540c57bbca9ee7c31','{"kind":"draft","policy":"default","seal":"0a21b334a7b8f68c6c3075318a7d12b5"}');
INSERT INTO "audit_details" VALUES(41,'644b99e52a3ef541e433af32023042eb','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'73d3ef296207e9d6fffcd3726d987899','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'3667beec6dc2209fd7c10340e937519a','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'40f00fda95b6fb3ab24045b7ec40b238','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'403df49a36736d3e6cc86dcf8d71af26','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'6d7243e0db461286a50eaebb7d196231288944923521fd35cdeb428ff398024b');
CREATE TABLE case_words (
	case_number INTEGER NOT NULL, 
	words VARCHAR NOT NULL, 
	PRIMARY KEY (case_number)
);
CREATE TABLE cases (
	number INTEGER NOT NULL, 
	origin VARCHAR, 
	submitter VARCHAR, 
	customer VARCHAR, 
	created_at FLOAT NOT NULL, queue VARCHAR DEFAULT 'default' NOT NULL, routed TEXT, mailbox VARCHAR, owner VARCHAR, snoozed_until FLOAT, waiting_since FLOAT, reply_by FLOAT, urgent BOOLEAN DEFAULT 0 NOT NULL, due_soon_at FLOAT, flagged_at FLOAT, check_at FLOAT, 
	PRIMARY KEY (number)
);
INSERT INTO "cases" VALUES(1,NULL,'sam','dana@example.com',1700000000.0,'default',NULL,NULL,NULL,NULL,1700000000.0,NULL,0,NULL,NULL,NULL);
INSERT INTO "cases" VALUES(2,NULL,NULL,'dana@example.com',1700000000.0,'default',NULL,NULL,NULL,NULL,1700000000.0,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "effects" VALUES('4876dea718aa5ffdf43758def4efada4','run_1a2c2d0d0a2b86cbc366db9',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('ff74b9fa5a1e17869d39ad1aeab9346b','run_1a2c2d0d184632e898296ca',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c2d0d09e434123a4b53b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c2d0d09e434123a4b53b',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c2d0d0a2b86cbc366db9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c2d0d0a2b86cbc366db9',1700000000.0,'request','pay@1','{"request":"req_1a2c2d0d0a4592c9eb5f37c","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c2d0d0a6fd8c0f3eeb7d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c2d0d0a6fd8c0f3eeb7d',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c2d0d0a6fd8c0f3eeb7d',1700000000.0,'request','twice@1','{"request":"req_1a2c2d0d0a7e3f3b2ae0b3b"}');
INSERT INTO "events" VALUES(8,'run_1a2c2d0d0a814a972149437',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c2d0d0a814a972149437',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c2d0d0aa3915111dc0ff","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c2d0d0ac77980b9ebc8e',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c2d0d0ac77980b9ebc8e',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c2d0d0ac77980b9ebc8e',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c2d0d10c05d2816aba90","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c2d0d10dbfa67ac664c3',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c2d0d10dbfa67ac664c3',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c2d0d10f9e71b8511d8a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c2d0d10f9e71b8511d8a',1700000000.0,'request','legal@1','{"request":"req_1a2c2d0d110043077fa32e8","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c2d0d111dabf7e655119',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c2d0d111dabf7e655119',1700000000.0,'request','legal@1','{"request":"req_1a2c2d0d112159baa76e3fd"}');
INSERT INTO "events" VALUES(19,'run_1a2c2d0d11337602f968456',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c2d0d11337602f968456',1700000000.0,'request','legal@1','{"request":"req_1a2c2d0d11444f3a18b9f4a","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c2d0d11562055a9ef834',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c2d0d11562055a9ef834',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c2d0d11562055a9ef834',1700000000.0,'request','legal@1','{"request":"req_1a2c2d0d118e576fae75241","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c2d0d1199f3b34f3f10a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c2d0d1199f3b34f3f10a',1700000000.0,'request','board@1','{"request":"req_1a2c2d0d11a93859e3182a8","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c2d0d11b0daf8c59faf9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c2d0d11b0daf8c59faf9',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c2d0d11b0daf8c59faf9',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c2d0d126a3420f84a4f3","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c2d0d0a6fd8c0f3eeb7d',1700000000.0,'answer','twice@1','{"request":"req_1a2c2d0d0a7e3f3b2ae0b3b","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c2d0d0a6fd8c0f3eeb7d',1700000000.0,'request','twice@1','{"request":"req_1a2c2d0d15d49b6915f06fb"}');
INSERT INTO "events" VALUES(31,'run_1a2c2d0d11562055a9ef834',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d0d118e576fae75241","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c2d0d11b0daf8c59faf9',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c2d0d163a5fdc658f7da","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c2d0d10f9e71b8511d8a',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c2d0d111dabf7e655119',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c2d0d11337602f968456',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d0d11444f3a18b9f4a","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c2d0d11337602f968456',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c2d0d174200701d6b1b9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c2d0d174200701d6b1b9',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c2d0d174200701d6b1b9',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c2d0d174200701d6b1b9',1700000000.0,'request','review_reply@1','{"request":"req_1a2c2d0d17d1f4cf2c6dd80"}');
INSERT INTO "events" VALUES(41,'run_1a2c2d0d184632e898296ca',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c2d0d191447ec891a67f',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c2d0d19d43a0d61f829c',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "imports" VALUES(1,'run_1a2c2d0d17fd3bfc1d6650e',0);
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
	shown VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c2d0d09e434123a4b53b','req_1a2c2d0d0a1250571d195de',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c2d0d0a2b86cbc366db9','req_1a2c2d0d0a4592c9eb5f37c',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(3,'card','run_1a2c2d0d0a6fd8c0f3eeb7d','req_1a2c2d0d0a7e3f3b2ae0b3b',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(4,'card','run_1a2c2d0d0a814a972149437','req_1a2c2d0d0aa3915111dc0ff',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(5,'card','run_1a2c2d0d0ac77980b9ebc8e','req_1a2c2d0d10c05d2816aba90',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(6,'card','run_1a2c2d0d10f9e71b8511d8a','req_1a2c2d0d110043077fa32e8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(7,'card','run_1a2c2d0d111dabf7e655119','req_1a2c2d0d112159baa76e3fd',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(8,'card','run_1a2c2d0d11337602f968456','req_1a2c2d0d11444f3a18b9f4a',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c2d0d11562055a9ef834','req_1a2c2d0d11750ed5714a9e5',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'card','run_1a2c2d0d11562055a9ef834','req_1a2c2d0d118e576fae75241',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(11,'card','run_1a2c2d0d1199f3b34f3f10a','req_1a2c2d0d11a93859e3182a8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(12,'card','run_1a2c2d0d11b0daf8c59faf9','req_1a2c2d0d126a3420f84a4f3',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(13,'card','run_1a2c2d0d0a6fd8c0f3eeb7d','req_1a2c2d0d15d49b6915f06fb',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(14,'card','run_1a2c2d0d11b0daf8c59faf9','req_1a2c2d0d163a5fdc658f7da',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c2d0d11337602f968456',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(16,'card','run_1a2c2d0d174200701d6b1b9','req_1a2c2d0d17d1f4cf2c6dd80',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c2d0d18367bf94e857c1',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
CREATE TABLE replies (
	id INTEGER NOT NULL, 
	case_number INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	queue VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	approvers TEXT, 
	waiting_since FLOAT, 
	reply_by FLOAT, 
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
	details TEXT, visit INTEGER, recipient VARCHAR, erased BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "requests" VALUES('req_1a2c2d0d0a1250571d195de','run_1a2c2d0d09e434123a4b53b','run_1a2c2d0d09e434123a4b53b/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d0a4592c9eb5f37c','run_1a2c2d0d0a2b86cbc366db9','run_1a2c2d0d0a2b86cbc366db9/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"4876dea718aa5ffdf43758def4efada4","about":null}','{"effect":"4876dea718aa5ffdf43758def4efada4","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d0a7e3f3b2ae0b3b','run_1a2c2d0d0a6fd8c0f3eeb7d','run_1a2c2d0d0a6fd8c0f3eeb7d/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d0aa3915111dc0ff','run_1a2c2d0d0a814a972149437','run_1a2c2d0d0a814a972149437/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d10c05d2816aba90','run_1a2c2d0d0ac77980b9ebc8e','run_1a2c2d0d0ac77980b9ebc8e/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d110043077fa32e8','run_1a2c2d0d10f9e71b8511d8a','run_1a2c2d0d10f9e71b8511d8a/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d112159baa76e3fd','run_1a2c2d0d111dabf7e655119','run_1a2c2d0d111dabf7e655119/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2c2d0d11444f3a18b9f4a','run_1a2c2d0d11337602f968456','run_1a2c2d0d11337602f968456/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d11750ed5714a9e5','run_1a2c2d0d11562055a9ef834','run_1a2c2d0d11562055a9ef834/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d118e576fae75241','run_1a2c2d0d11562055a9ef834','run_1a2c2d0d11562055a9ef834/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d11a93859e3182a8','run_1a2c2d0d1199f3b34f3f10a','run_1a2c2d0d1199f3b34f3f10a/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d126a3420f84a4f3','run_1a2c2d0d11b0daf8c59faf9','run_1a2c2d0d11b0daf8c59faf9/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d15d49b6915f06fb','run_1a2c2d0d0a6fd8c0f3eeb7d','run_1a2c2d0d0a6fd8c0f3eeb7d/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d163a5fdc658f7da','run_1a2c2d0d11b0daf8c59faf9','run_1a2c2d0d11b0daf8c59faf9/clerk@1/refund@1',NULL,NULL,'req_1a2c2d0d126a3420f84a4f3',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d0d17d1f4cf2c6dd80','run_1a2c2d0d174200701d6b1b9','run_1a2c2d0d174200701d6b1b9/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2c2d0d18367bf94e857c1',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2c2d0d09e434123a4b53b','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d0a2b86cbc366db9','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d0a6fd8c0f3eeb7d','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c2d0d0a7e3f3b2ae0b3b','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d0a814a972149437','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d0ac77980b9ebc8e','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d10dbfa67ac664c3','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d10f9e71b8511d8a','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d111dabf7e655119','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d0d11337602f968456','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c2d0d11444f3a18b9f4a','{"legal":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d11562055a9ef834','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c2d0d118e576fae75241','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d1199f3b34f3f10a','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d11b0daf8c59faf9','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d174200701d6b1b9','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2c2d0d17fd3bfc1d6650e','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}');
INSERT INTO "runs" VALUES('run_1a2c2d0d184632e898296ca','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d191447ec891a67f','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2d0d19d43a0d61f829c','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"');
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
INSERT INTO "steps" VALUES('run_1a2c2d0d09e434123a4b53b/crash@1','run_1a2c2d0d09e434123a4b53b',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d0a2b86cbc366db9/pay@1','run_1a2c2d0d0a2b86cbc366db9',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d0a6fd8c0f3eeb7d/twice@1','run_1a2c2d0d0a6fd8c0f3eeb7d',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c2d0d15d49b6915f06fb',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c2d0d0a7e3f3b2ae0b3b","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d0a814a972149437/inner@1','run_1a2c2d0d0a814a972149437',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d0a814a972149437/inner@1/legal@1','run_1a2c2d0d0a814a972149437','run_1a2c2d0d0a814a972149437/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c2d0d0aa3915111dc0ff',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d0a814a972149437/inner@1/both@1','run_1a2c2d0d0a814a972149437','run_1a2c2d0d0a814a972149437/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c2d0d0a814a972149437/inner@1/both@1/finance@1','run_1a2c2d0d0a814a972149437','run_1a2c2d0d0a814a972149437/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c2d0d0ac77980b9ebc8e/cashier@1','run_1a2c2d0d0ac77980b9ebc8e',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:19:54.557380Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:19:54.557859Z","instructions":null,"kind":"request","run_id":"01a2c2d0-d0ae-71c4-865c-21edee6a47cb","conversation_id":"01a2c2d0-d0ae-71c4-865c-21eeac34a26c","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_8baa7f047ec1480da3171aa182eddbe4","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:19:54.560556Z","request_timestamp":"2026-12-29T17:19:54.559932Z","duration":"PT0.000797S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d0-d0ae-71c4-865c-21edee6a47cb","conversation_id":"01a2c2d0-d0ae-71c4-865c-21eeac34a26c","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_8baa7f047ec1480da3171aa182eddbe4"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d0ac77980b9ebc8e/cashier@1/refund@1','run_1a2c2d0d0ac77980b9ebc8e','run_1a2c2d0d0ac77980b9ebc8e/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c2d0d10c05d2816aba90','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d0d11337602f968456/legal@1','run_1a2c2d0d11337602f968456',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c2d0d11444f3a18b9f4a',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d11562055a9ef834/crash@1','run_1a2c2d0d11562055a9ef834',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d11562055a9ef834/legal@1','run_1a2c2d0d11562055a9ef834',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c2d0d118e576fae75241',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d1199f3b34f3f10a/board@1','run_1a2c2d0d1199f3b34f3f10a',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c2d0d11a93859e3182a8',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d11b0daf8c59faf9/clerk@1','run_1a2c2d0d11b0daf8c59faf9',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:19:54.655057Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:19:54.655497Z","instructions":null,"kind":"request","run_id":"01a2c2d0-d11c-778b-a5ba-5bd9f46f010c","conversation_id":"01a2c2d0-d11c-778b-a5ba-5bdaa9dbcf0f","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_30a0ba3bca054f4e9610ee526eabdfda","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:19:54.658032Z","request_timestamp":"2026-12-29T17:19:54.657676Z","duration":"PT0.000522S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d0-d11c-778b-a5ba-5bd9f46f010c","conversation_id":"01a2c2d0-d11c-778b-a5ba-5bdaa9dbcf0f","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_30a0ba3bca054f4e9610ee526eabdfda"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d11b0daf8c59faf9/clerk@1/refund@1','run_1a2c2d0d11b0daf8c59faf9','run_1a2c2d0d11b0daf8c59faf9/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c2d0d163a5fdc658f7da','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d0d174200701d6b1b9/review_reply@1','run_1a2c2d0d174200701d6b1b9',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c2d0d17d1f4cf2c6dd80',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c2d0d184632e898296ca/charge@1','run_1a2c2d0d184632e898296ca',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d191447ec891a67f/ship@1','run_1a2c2d0d191447ec891a67f',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d0d19d43a0d61f829c/hang@1','run_1a2c2d0d19d43a0d61f829c',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c2d0d18367bf94e857c1','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c2d0d0a7e3f3b2ae0b3b','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c2d0d118e576fae75241','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c2d0d11a93859e3182a8','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c2d0d163a5fdc658f7da','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c2d0d11444f3a18b9f4a','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c2d0d18367bf94e857c1','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_cases_flagged_at ON cases (flagged_at) WHERE flagged_at IS NOT NULL;
CREATE INDEX ix_cases_check_at ON cases (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX ix_replies_case_number ON replies (case_number);
CREATE INDEX ix_replies_at ON replies (at);
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');

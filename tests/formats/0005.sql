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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c2d3618a25d352a0acb7',NULL,NULL,'system','start','accepted','c1341c330155300d6840208942fd27286381181e216fa7eaacd1df921380b1d6','2ded7cd44a530ee5e2cb46449012b6c0ee2fd835d03a9d1da650e107df0038d6');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c2d3618a25d352a0acb7',NULL,NULL,'system','fail','accepted','41a192def35faa684deb31b6b11396c12366bd9eac9b97750d4323bc83e4305c','803dc931daf2c28f8c5dac941932ab2eab025e82ad16342541eda7214ec4187d');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c2d3618a25d352a0acb7','req_1a2c2d3618d6cb4e78cdfb4',NULL,'system','request','accepted','0260acdbd03033ed481a91d807fcde929e955fd68be9b207ff4e56016a515e61','1c742c2732879388592a2b24c8572190380699d990f560650ef0c9796bb9626f');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c2d3618e8553c5c7c91c',NULL,NULL,'system','start','accepted','e9feefcab3b14b12199728f6bc1229be8cf4e2a142bf494fe64ef73813679f4e','6f09b055c0b70429dfa1bf66799ff4c7ed7c9f1ccc4f53388daa554a501b02a3');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c2d3618e8553c5c7c91c','req_1a2c2d36190560204e0e4e2',NULL,'system','request','accepted','ee4cb50497b8d8f1698a3f79cc2e91a3e3f012cadfaec432d241281ec3d5b029','94da104769520b457889751e620f6d8587919312504713078d6236c5ea331d6c');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c2d361911d2db8c056dc',NULL,NULL,'system','start','accepted','9a3f41e53901b9b1b9dc564bfbabd89ed8f7eec8b393808b1127e2daa5557aa0','12fae290821112f93c16bee7cb35948c8a39beccca2e54a6cfeae60e7e7daa04');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c2d361911d2db8c056dc','req_1a2c2d36193fac8a17ddf51',NULL,'system','request','accepted','46c372af2ff9ce448f4eef1df32740e3ad5b6842a667ac34af90846b246de25e','1ae01ee632eedc5322a93a8fe45e8110b81c4506d5a51728c2d657cbf4e724ae');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c2d36194cae4325f8924',NULL,NULL,'system','start','accepted','3dece49d5e70b3a23c80101377455d02cd9cea585abc2b3e9468ba46235d72e9','41d90b487f657dc1c082df927e5dfc71e2eb1b41a1e1750eb5aa702e03de0543');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c2d36194cae4325f8924','req_1a2c2d36196ee663c31d106',NULL,'system','request','accepted','5ef0603479712792252ca291e60cc27346e4d92ba7b6b6da0f35ee5b89f5c888','b2e5b78f4f9f2a11d061c20690e2f43940b7a4c01493f8d93fd83435aab6990a');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c2d3619702b075910f31',NULL,NULL,'system','start','accepted','81de4f6055f975e3526b75335d268b74bd83b0d72c3ce6a3c716fd1855a187d1','78fdcbb2ed608cf42db83855162e061898c740c93400953baaabf222ce5fe124');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c2d3619702b075910f31','req_1a2c2d361f47b460feed30e',NULL,'system','request','accepted','14fa10fa91269565f39d37e062f731007e97177d3a946780e69dee677c4bf53e','a8d37f5ee00f4f0a04f6e492c0fc52da4cf6ad3f209a477543d82a9fd5f77484');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c2d361f576fd29c52717',NULL,NULL,'system','start','accepted','196a452d90216d89e5e290ecbcafc90e7baf52fff73b8e6c640688c6f3512e27','ff72b0c9fa210c1584ad145fb3e91c58082c61b6a8c7b9367af01bd500a15fc5');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c2d361f7c3c4e0a9cae4',NULL,NULL,'system','start','accepted','8aa73517952d8194b9c355da7e7b718ffe3a9953d6bfdcb1d17b0eec8ae956d2','fe8814ee9b95834fa96fa3458b88b2e03f3cf4a44d9a43cd93247044592e3ce7');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c2d361f7c3c4e0a9cae4','req_1a2c2d361f87873bfb513c8',NULL,'system','request','accepted','21f7767443c6eb9521f13616babf81d6cd847dbf02db5874b9535665771e34e0','2cc8503434be3dcbbc95ccfe8695dc933847a72bcd48464ae68b6a67f2fbaa71');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c2d361f91309af7670d2',NULL,NULL,'system','start','accepted','326d512667cd9b7b41c1df9028c74b2974be26f8ed545b6b1ee46d25fa50d17d','49b19b77b8135162c22763a35bde54da7202d5b66f8c5288ebd75113861e0ee1');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c2d361f91309af7670d2','req_1a2c2d361fa9eab2a47046e',NULL,'system','request','accepted','9d08ec371ce0ca1c22605846ea57d08c58ede0917cddd5060cad6f7a28c41ec1','553ac461306a1ec64eaa0f6abfffb6906d52bf5e35f2bc44b9b0fe76f2185fb4');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c2d361fb1defc24c2491',NULL,NULL,'system','start','accepted','6ebf2ceb19f3add0e746d3c1c5831b248560b147a069b16b9cc4268488c7c33d','208b6ecc0306a9d0eae0daa343516bb0b74be18b7b7135e6d02469455358cad9');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c2d361fb1defc24c2491','req_1a2c2d361fc8b6074885c50',NULL,'system','request','accepted','2aaebddc516160c16d8000116d882858189eb6f6e5c794a4fa0ea8c9b07ffee5','a1b337e4ec503915a73b30faae2c6271d19da714c04236ebd4f5c260b537d27a');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c2d361fdddec8c453c6b',NULL,NULL,'system','start','accepted','e9d2e4a73f4c5425d94d3f079e6903c2c6b62e6c5182aa561eae09095c681c79','8c0d62012aa225118e0ff4ee5b54826eed4c2cd7f1ceab99d0d4de08b941b402');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c2d361fdddec8c453c6b',NULL,NULL,'system','fail','accepted','f4680f4d1941680aa6e485728ab6ba6a80712876654b52ea3ea31d81f22e38d2','e2bb3f6f9177fd7abca55967ced2ed54b7441f18809fe1f078c0e292981dad95');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c2d361fdddec8c453c6b','req_1a2c2d361ff374bf5176f74',NULL,'system','request','accepted','ccb97413068c45b92c996db70a93b4e25504f6ec8fec4cd4f60d281f36e768f7','4ed88c2b818cbdcbf8e842704956452cd8d3dc09628c565738077b63acd60429');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c2d361fdddec8c453c6b','req_1a2c2d361ff83435c7de70e',NULL,'system','request','accepted','73acf817f99ad652b1191e7102dabb563f5fe9ef357222d152d9a460a7eec4fb','f903188d2f15e932659002024c19cc1ff6eb59112c59e55061a2544a151cf6d1');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c2d36200efef2f8bac83',NULL,NULL,'system','start','accepted','77e1c93517abb8fccee8be6446f11d7a02dfe8b2f5b966a919a0bcb0dea6630d','5f3781da54aa63a20a69d23d5a60ff4ae6cf62535c69a7896f98265df68fb05e');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c2d36200efef2f8bac83','req_1a2c2d36201894f549f16db',NULL,'system','request','accepted','613794eb8c486c922331e2bd446e0a04286b6a7e11363216d43ed418a0d00f64','a6cf1f9e68eb9c97b0228b42e0f7dff8859f18081af65921fa574d966889d8c7');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c2d36202a42fc61fb7b5',NULL,NULL,'system','start','accepted','4d3ed80cf05caedcced2a79be719fff7fd0e44029d950b6ae054e937c58e28b5','5fb77b2191e0f861b9d7c75487bfdcde59852667a4cdd1df4223b8b49aa14780');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c2d36202a42fc61fb7b5','req_1a2c2d3620d1f961b9c7744',NULL,'system','request','accepted','adb61d008efd5d8aefee14806b51d9b2ab3f40dd4094f0f91772e4334a88b090','0eb7238be894bd0485bf66cf0abab8e277f4a64d260e0cdcf061ccf6011ae083');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c2d361911d2db8c056dc','req_1a2c2d36193fac8a17ddf51',NULL,'ana','approve','accepted','588ca29e58bd878420e8b216772650135c660a51b7bb54243f23b2cb4547ae08','2143a8a4df2b71dd4da74ee5ebedfc7542b25363961c3279cbc52a490d37fb32');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c2d361911d2db8c056dc','req_1a2c2d36238ca75e214dabb',NULL,'system','request','accepted','988774f285bcc4716dfbe5df2775a8e7c2c6500a3282d623b99b0e887c68446d','5783412687c933b0e6ccc6e8ddde09a241655cc1d78e4ac36cd7f216e5047f93');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c2d361fdddec8c453c6b','req_1a2c2d361ff83435c7de70e',NULL,'ana','approve','accepted','e3d015a94a8babf5b08e3618c6958776673d2d253656f782601ba897ba44722c','dbdaa7694cfb2f3579076116b1bb8b472031d45d284e42c96a1433fdd03702a7');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c2d36200efef2f8bac83','req_1a2c2d36201894f549f16db',NULL,'ana','approve','accepted','133779bb5bf7fb1b3331582b0686aa5fae0ac305fb9dc459b7d4a1c369ecab6d','30e29b38ab02a4f132e16cb2bbf92554f958d4e84db0b8d6a8d36b8d986075ed');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c2d36202a42fc61fb7b5','req_1a2c2d3620d1f961b9c7744',NULL,'ana','edit','accepted','3cfeec4374c1db3af57c2668056a1a9cb4ca7daf2d101912972ee49108031470','212c8c45402d6164044129af7c2108cc0b8806736717e99dda2517166496601d');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c2d36202a42fc61fb7b5','req_1a2c2d3623d3c0dd0fc0fdd',NULL,'system','request','accepted','da0f79c1112781660cf9ea1b3510ea94febc78a89f10bd452881af58b1e65e49','69a322f9f605a5c0acfa22c83a8b39947972fd95679489110c03432571072430');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c2d361f7c3c4e0a9cae4',NULL,NULL,'system','cancel','accepted','6c6f5b7c88d4e1af162613fcc6e7e6a7adbb6bac45b6a391349cee27721972ad','65eb1a7325913709860e766d752a09a41ce181a2acb25cb83d9e02d8272ac824');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c2d361f91309af7670d2',NULL,NULL,'system','cancel','accepted','789edf59fa202a3f04b7a2f455393db288171975c8015b6e93c26cd99da12427','fec687dccb5af73f73d779a23692fdeb604df1450c3d2a4f43a5a26fa0d58e31');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c2d361f91309af7670d2',NULL,NULL,'system','erase','accepted',NULL,'4b35fded37c7c7442a32138df40cce87cfa723ba627c781314de8739b2fef77c');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c2d361fb1defc24c2491','req_1a2c2d361fc8b6074885c50',NULL,'ana','approve','accepted','f822d28bcf247d484cebdf507e7dddd00135d77526c709e2770c1c3edbd7789a','6bd1d1d8d03a217cfaf21ec760798dc78b046457df4d2b5468059b3b29bc75e1');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c2d361fb1defc24c2491',NULL,NULL,'system','stick','accepted','0d9bccfa7ad6b816bb5cd4225d571e60b1036ee7fa185c462521333c2541ac44','8e227e02587a5c4543c6b8e90c9d67c3c23016f093f92dd6c008489021d41879');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c2d3624eca479761c009',NULL,1,'sam','start','accepted','50087dcfa5963b2e37e9542e1e63343020378eb0302e3c562ab96f6c6f407711','0e22b3d128cbf3087f89aaa8f064b200566771880fd8a295e1ef2f7dfd7638a1');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c2d3624eca479761c009','req_1a2c2d3626562109cb57c68',1,'system','request','accepted','7ca6ee37e9840eefcc9cca758a3119f4a46781679b6be3b2ef549a941cebea86','9cc14a7b8146b281336e9126007d3b3574cdcb5a22d482773f5c59e81efa08f6');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c2d36267292fd0790bce',NULL,2,'system','import','accepted',NULL,'233e93f383d003451d028cfc26b5a87f5406032db68abd6fc1fca16b371b4f43');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','d6b4074d21c34a992d76a855ad576003ebcceb76f394a47d0819772bd9f1559d','bf33fc1744c51b378348d74d4bfd19b9907be28ebda13d11a38869f64ba06152');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c2d3626bed98dedd38b8',NULL,'system','request','accepted','45eb87e98a0d2297ffff21a0e991558054953375f2d5b0eebd2006d61d41584c','11ffba5c5570adeb32dc1412694f3bcfeb98bb6b6e5302ecacfb7b1217259689');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c2d3626e416abdae23db',NULL,NULL,'system','start','accepted','c4c4fea829a6729b31a84838eb3c88653dc519f31fc6c2f41e3086057fda3ec0','26c1a8ef2e5928c8c2c52c1fe17e7a8076a59b6899ba1067b8754e6dcf378a30');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'6aea919f175cd81f8a1f7ed7233849ffb62a29116d94058fb1265e72fd175b2e');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c2d3627b348712ef2659',NULL,NULL,'system','start','accepted','7d311a06df1b17155374dc2fe85a846835fbbb606efedf80012aadecd3ca4249','de6c90afd7cbf361b48251fb0f678e4d2f75754b61d51c5c294476ee0efa9e1d');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c2d36286999a4e81e87c',NULL,NULL,'system','start','accepted','0f222b0c16a3171c56d17f50771b61df770f1a0b519fda73e4dd1c93988040fa','2399c74b36fd3366e4235445d11c8b971d6672aad0eaefdd97ce292433331964');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'d08678a94f63cdb064eef2a34555d3c2','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'1f90c04d84aa464ebc5bcbf5816f558e','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'a910791b4109fd842d5bd11f7adefc04','{"kind":"failure","policy":"(admins)","seal":"189eef7e6f523c1238b4bdc8833e14ab"}');
INSERT INTO "audit_details" VALUES(4,'deae913e83a3a95297dfe9fc7486048a','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'485a487454241a87ea4889b8186986d6','{"kind":"effect","policy":"(admins)","seal":"209cd49f6aa07abf82eb50f7bc78d8b4"}');
INSERT INTO "audit_details" VALUES(6,'8aa73bc0b1d239ed91f02c72949d2aef','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'a10a44a2db89b4dd062a1ec7baccb07a','{"kind":"confirm","policy":"default","seal":"c986824d9316e0df4ce53e458975ec4c"}');
INSERT INTO "audit_details" VALUES(8,'f7d098e2ebb015bff0636eb0465629b3','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'051bd21410fe76ff6ec3d5d390cb04d7','{"kind":"plain","policy":"default","seal":"4412e062bc2e431f68a50fe8d2c12511"}');
INSERT INTO "audit_details" VALUES(10,'3ad8578ac757657648a9e972857ab848','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'7fc70ff2805b387dd4ce54fc83b0e0e7','{"kind":"tool","policy":"default","seal":"371a70aed436a63281fbf5bb21d4a776"}');
INSERT INTO "audit_details" VALUES(12,'97a63d152c28a642cb32ac50e7284f5c','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'93e75d447f6125fd25717346d178e4d5','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'7cd9d3ec8c329c4845a5673dd8d187a5','{"kind":"plain","policy":"default","seal":"3db78e6cefe30b8e81695f7a09c561d7"}');
INSERT INTO "audit_details" VALUES(17,'d30c6a69bcf8a87ab5c856ea4e2c0750','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'f2cb83e3ec44d907e4d17fd91267a51b','{"kind":"plain","policy":"default","seal":"f1d2fc92afc2ea81b5d5960b13f67faa"}');
INSERT INTO "audit_details" VALUES(19,'b9f0affc5e55f7cd18475e7b7dffab28','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'7edc7a1027b138d78612612e3a4c6bb6','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'05c0bbe953603cfd422dc0fb0407b9d1','{"kind":"failure","policy":"(admins)","seal":"f04468ad912eb9496df390df6e8d893b"}');
INSERT INTO "audit_details" VALUES(22,'f86bec3b89e659ea9d60940f1155046b','{"kind":"plain","policy":"default","seal":"14e01eb07c21a8d588a43392d698b999"}');
INSERT INTO "audit_details" VALUES(23,'05a97fa27647a8615e05e5ebca92eaa0','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'32443450e144dc5a618d6522683fb063','{"kind":"plain","policy":"pair","quorum":2,"seal":"36c21e3cb19631539dd8e57f5e7cecbc"}');
INSERT INTO "audit_details" VALUES(25,'b4c8b93eee6cdac94f3218385e5f7fb0','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'7d45d717b843644cd1753c3f3dd126c7','{"kind":"tool","policy":"pair","quorum":2,"seal":"f7f9bc88f06df0f7f600e2758790fd5b"}');
INSERT INTO "audit_details" VALUES(27,'9ad4399a0eb21b8b94070c5cba4db8ad','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'edfd79e6e44bf52e15614e6978b494f1','{"kind":"form","policy":"default","seal":"0deff5bd854d2ccf52e01625dee6a9e7"}');
INSERT INTO "audit_details" VALUES(29,'2d51f755cb846d58fc2c01f961080a49','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'31f237365b8289fdc929aca50d91a5af','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'b0e54acd3315bf977dccd8d7a08e6bf1','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'91b63e49959c239fcb2f56cb4bfe085f','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c2d3620d1f961b9c7744","seal":"3e00c970c4c0773909e8a06f0a4449bd","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'ce59a715ea3978a65dc09e559c6e5697','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'55c2a0cc164ca31eee0497093754682b','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'4f6dfcf9afc90efbad797df4187f29b9','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'84cb40176a333748e0c6dd4b30c7b159','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'9b6ebdbdce750ef0d5d98a75fe130105','{"kind":"draft","policy":"default","seal":"98e9ffa96d916a75b04846ed67c5c3ca"}');
INSERT INTO "audit_details" VALUES(41,'bd253b799046db12a64ac6b9f69026e7','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'2d7e1bfd660a504242533fd6268e01cc','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'a53c6de3ca7d2810b39fa0ec6ae1ef96','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'b19a06cdd46b14115ba97fab9f0c8145','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'07eb989a5008d852a796cdbeddfaaf98','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'2399c74b36fd3366e4235445d11c8b971d6672aad0eaefdd97ce292433331964');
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
INSERT INTO "effects" VALUES('b89476a549e9cbbb3e699f0b6c80d7f3','run_1a2c2d3618e8553c5c7c91c',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('ccd2008ec5940ecd931dc24c904400d8','run_1a2c2d3626e416abdae23db',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c2d3618a25d352a0acb7',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c2d3618a25d352a0acb7',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c2d3618e8553c5c7c91c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c2d3618e8553c5c7c91c',1700000000.0,'request','pay@1','{"request":"req_1a2c2d36190560204e0e4e2","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c2d361911d2db8c056dc',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c2d361911d2db8c056dc',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c2d361911d2db8c056dc',1700000000.0,'request','twice@1','{"request":"req_1a2c2d36193fac8a17ddf51"}');
INSERT INTO "events" VALUES(8,'run_1a2c2d36194cae4325f8924',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c2d36194cae4325f8924',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c2d36196ee663c31d106","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c2d3619702b075910f31',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c2d3619702b075910f31',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c2d3619702b075910f31',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c2d361f47b460feed30e","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c2d361f576fd29c52717',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c2d361f576fd29c52717',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c2d361f7c3c4e0a9cae4',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c2d361f7c3c4e0a9cae4',1700000000.0,'request','legal@1','{"request":"req_1a2c2d361f87873bfb513c8","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c2d361f91309af7670d2',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c2d361f91309af7670d2',1700000000.0,'request','legal@1','{"request":"req_1a2c2d361fa9eab2a47046e"}');
INSERT INTO "events" VALUES(19,'run_1a2c2d361fb1defc24c2491',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c2d361fb1defc24c2491',1700000000.0,'request','legal@1','{"request":"req_1a2c2d361fc8b6074885c50","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c2d361fdddec8c453c6b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c2d361fdddec8c453c6b',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c2d361fdddec8c453c6b',1700000000.0,'request','legal@1','{"request":"req_1a2c2d361ff83435c7de70e","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c2d36200efef2f8bac83',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c2d36200efef2f8bac83',1700000000.0,'request','board@1','{"request":"req_1a2c2d36201894f549f16db","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c2d36202a42fc61fb7b5',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c2d36202a42fc61fb7b5',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c2d36202a42fc61fb7b5',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c2d3620d1f961b9c7744","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c2d361911d2db8c056dc',1700000000.0,'answer','twice@1','{"request":"req_1a2c2d36193fac8a17ddf51","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c2d361911d2db8c056dc',1700000000.0,'request','twice@1','{"request":"req_1a2c2d36238ca75e214dabb"}');
INSERT INTO "events" VALUES(31,'run_1a2c2d361fdddec8c453c6b',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d361ff83435c7de70e","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c2d36202a42fc61fb7b5',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c2d3623d3c0dd0fc0fdd","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c2d361f7c3c4e0a9cae4',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c2d361f91309af7670d2',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c2d361fb1defc24c2491',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d361fc8b6074885c50","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c2d361fb1defc24c2491',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c2d3624eca479761c009',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c2d3624eca479761c009',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c2d3624eca479761c009',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c2d3624eca479761c009',1700000000.0,'request','review_reply@1','{"request":"req_1a2c2d3626562109cb57c68"}');
INSERT INTO "events" VALUES(41,'run_1a2c2d3626e416abdae23db',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c2d3627b348712ef2659',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c2d36286999a4e81e87c',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "imports" VALUES(1,'run_1a2c2d36267292fd0790bce',0);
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c2d3618a25d352a0acb7','req_1a2c2d3618d6cb4e78cdfb4',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c2d3618e8553c5c7c91c','req_1a2c2d36190560204e0e4e2',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2c2d361911d2db8c056dc','req_1a2c2d36193fac8a17ddf51',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2c2d36194cae4325f8924','req_1a2c2d36196ee663c31d106',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2c2d3619702b075910f31','req_1a2c2d361f47b460feed30e',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2c2d361f7c3c4e0a9cae4','req_1a2c2d361f87873bfb513c8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2c2d361f91309af7670d2','req_1a2c2d361fa9eab2a47046e',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2c2d361fb1defc24c2491','req_1a2c2d361fc8b6074885c50',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c2d361fdddec8c453c6b','req_1a2c2d361ff374bf5176f74',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2c2d361fdddec8c453c6b','req_1a2c2d361ff83435c7de70e',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2c2d36200efef2f8bac83','req_1a2c2d36201894f549f16db',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2c2d36202a42fc61fb7b5','req_1a2c2d3620d1f961b9c7744',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2c2d361911d2db8c056dc','req_1a2c2d36238ca75e214dabb',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2c2d36202a42fc61fb7b5','req_1a2c2d3623d3c0dd0fc0fdd',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c2d361fb1defc24c2491',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2c2d3624eca479761c009','req_1a2c2d3626562109cb57c68',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c2d3626bed98dedd38b8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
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
INSERT INTO "requests" VALUES('req_1a2c2d3618d6cb4e78cdfb4','run_1a2c2d3618a25d352a0acb7','run_1a2c2d3618a25d352a0acb7/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d36190560204e0e4e2','run_1a2c2d3618e8553c5c7c91c','run_1a2c2d3618e8553c5c7c91c/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"b89476a549e9cbbb3e699f0b6c80d7f3","about":null}','{"effect":"b89476a549e9cbbb3e699f0b6c80d7f3","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d36193fac8a17ddf51','run_1a2c2d361911d2db8c056dc','run_1a2c2d361911d2db8c056dc/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d36196ee663c31d106','run_1a2c2d36194cae4325f8924','run_1a2c2d36194cae4325f8924/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d361f47b460feed30e','run_1a2c2d3619702b075910f31','run_1a2c2d3619702b075910f31/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d361f87873bfb513c8','run_1a2c2d361f7c3c4e0a9cae4','run_1a2c2d361f7c3c4e0a9cae4/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d361fa9eab2a47046e','run_1a2c2d361f91309af7670d2','run_1a2c2d361f91309af7670d2/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2c2d361fc8b6074885c50','run_1a2c2d361fb1defc24c2491','run_1a2c2d361fb1defc24c2491/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d361ff374bf5176f74','run_1a2c2d361fdddec8c453c6b','run_1a2c2d361fdddec8c453c6b/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d361ff83435c7de70e','run_1a2c2d361fdddec8c453c6b','run_1a2c2d361fdddec8c453c6b/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d36201894f549f16db','run_1a2c2d36200efef2f8bac83','run_1a2c2d36200efef2f8bac83/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d3620d1f961b9c7744','run_1a2c2d36202a42fc61fb7b5','run_1a2c2d36202a42fc61fb7b5/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d36238ca75e214dabb','run_1a2c2d361911d2db8c056dc','run_1a2c2d361911d2db8c056dc/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d3623d3c0dd0fc0fdd','run_1a2c2d36202a42fc61fb7b5','run_1a2c2d36202a42fc61fb7b5/clerk@1/refund@1',NULL,NULL,'req_1a2c2d3620d1f961b9c7744',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d3626562109cb57c68','run_1a2c2d3624eca479761c009','run_1a2c2d3624eca479761c009/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2c2d3626bed98dedd38b8',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
	input TEXT, replaces VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES('run_1a2c2d3618a25d352a0acb7','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d3618e8553c5c7c91c','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d361911d2db8c056dc','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c2d36193fac8a17ddf51','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d36194cae4325f8924','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d3619702b075910f31','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d361f576fd29c52717','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d361f7c3c4e0a9cae4','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d361f91309af7670d2','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL);
INSERT INTO "runs" VALUES('run_1a2c2d361fb1defc24c2491','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c2d361fc8b6074885c50','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d361fdddec8c453c6b','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c2d361ff83435c7de70e','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d36200efef2f8bac83','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d36202a42fc61fb7b5','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d3624eca479761c009','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d36267292fd0790bce','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d3626e416abdae23db','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d3627b348712ef2659','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d36286999a4e81e87c','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL);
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
INSERT INTO "steps" VALUES('run_1a2c2d3618a25d352a0acb7/crash@1','run_1a2c2d3618a25d352a0acb7',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d3618e8553c5c7c91c/pay@1','run_1a2c2d3618e8553c5c7c91c',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d361911d2db8c056dc/twice@1','run_1a2c2d361911d2db8c056dc',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c2d36238ca75e214dabb',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c2d36193fac8a17ddf51","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d36194cae4325f8924/inner@1','run_1a2c2d36194cae4325f8924',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d36194cae4325f8924/inner@1/legal@1','run_1a2c2d36194cae4325f8924','run_1a2c2d36194cae4325f8924/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c2d36196ee663c31d106',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d36194cae4325f8924/inner@1/both@1','run_1a2c2d36194cae4325f8924','run_1a2c2d36194cae4325f8924/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c2d36194cae4325f8924/inner@1/both@1/finance@1','run_1a2c2d36194cae4325f8924','run_1a2c2d36194cae4325f8924/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c2d3619702b075910f31/cashier@1','run_1a2c2d3619702b075910f31',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:22:42.727276Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:22:42.727727Z","instructions":null,"kind":"request","run_id":"01a2c2d3-6199-7402-9def-5499f46be9c9","conversation_id":"01a2c2d3-6199-7402-9def-549aee0ff4c4","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_647b75fbd6fb408ea0efaa218d59b625","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:22:42.730356Z","request_timestamp":"2026-12-29T17:22:42.729811Z","duration":"PT0.000683S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d3-6199-7402-9def-5499f46be9c9","conversation_id":"01a2c2d3-6199-7402-9def-549aee0ff4c4","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_647b75fbd6fb408ea0efaa218d59b625"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d3619702b075910f31/cashier@1/refund@1','run_1a2c2d3619702b075910f31','run_1a2c2d3619702b075910f31/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c2d361f47b460feed30e','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d361fb1defc24c2491/legal@1','run_1a2c2d361fb1defc24c2491',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c2d361fc8b6074885c50',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d361fdddec8c453c6b/crash@1','run_1a2c2d361fdddec8c453c6b',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d361fdddec8c453c6b/legal@1','run_1a2c2d361fdddec8c453c6b',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c2d361ff83435c7de70e',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d36200efef2f8bac83/board@1','run_1a2c2d36200efef2f8bac83',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c2d36201894f549f16db',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d36202a42fc61fb7b5/clerk@1','run_1a2c2d36202a42fc61fb7b5',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:22:42.822450Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:22:42.822892Z","instructions":null,"kind":"request","run_id":"01a2c2d3-6203-75e8-a5ac-67dc826c7bca","conversation_id":"01a2c2d3-6203-75e8-a5ac-67ddc00600a2","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_80cefba76e604b7c828d8aef9a7b42af","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:22:42.824939Z","request_timestamp":"2026-12-29T17:22:42.824596Z","duration":"PT0.000496S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d3-6203-75e8-a5ac-67dc826c7bca","conversation_id":"01a2c2d3-6203-75e8-a5ac-67ddc00600a2","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_80cefba76e604b7c828d8aef9a7b42af"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d36202a42fc61fb7b5/clerk@1/refund@1','run_1a2c2d36202a42fc61fb7b5','run_1a2c2d36202a42fc61fb7b5/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c2d3623d3c0dd0fc0fdd','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d3624eca479761c009/review_reply@1','run_1a2c2d3624eca479761c009',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c2d3626562109cb57c68',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c2d3626e416abdae23db/charge@1','run_1a2c2d3626e416abdae23db',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d3627b348712ef2659/ship@1','run_1a2c2d3627b348712ef2659',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d36286999a4e81e87c/hang@1','run_1a2c2d36286999a4e81e87c',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c2d3626bed98dedd38b8','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c2d36193fac8a17ddf51','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c2d361ff83435c7de70e','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c2d36201894f549f16db','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c2d3623d3c0dd0fc0fdd','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c2d361fc8b6074885c50','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c2d3626bed98dedd38b8','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_requests_pending ON requests (policy, rung, created_at, requester, quorum, case_number, id) WHERE status = 'pending';
CREATE INDEX ix_runs_open ON runs (status, created_at, case_number, id) WHERE ended_at IS NULL;
CREATE INDEX ix_cases_flagged_at ON cases (flagged_at) WHERE flagged_at IS NOT NULL;
CREATE INDEX ix_cases_check_at ON cases (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_replies_case_number ON replies (case_number);
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');

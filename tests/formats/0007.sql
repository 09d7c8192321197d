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
INSERT INTO "admissions" VALUES(1,'run_1a2cc704ae686d6849cf2c0','default','sam',0,0,1000000000000.0,1700000000.0,1,1700000000.0);
INSERT INTO "admissions" VALUES(2,'run_1a2cc704b64e5f801fc614e','default','(imports)',1,0,1000000000000.0,1700000000.0,0,NULL);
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2cc704a2409b01824e6f8',NULL,NULL,'system','start','accepted','e471ae3f98492c4094d95c09257df352051a99b6442f798739f6feb10642de56','8949baf09ef90d1db99ee3349a4650054c116b66f0658961ded9d9c3b6cede94');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2cc704a2409b01824e6f8',NULL,NULL,'system','fail','accepted','9b31d08b347246aadf0585d51ee0fb448cc1229b1562216540a9be8ece7f7b1e','b8eae9603f63a11aebe4db837813e8eb975aa6746235196b1ee4cda997cbc536');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2cc704a2409b01824e6f8','req_1a2cc704a2781b4e9fea224',NULL,'system','request','accepted','b1ee4e75dfb7701b6bc4d056a70dd78bed64e5979ce9b04befbd0109146bf706','bf48bf0887fa902fa14ed19ce3f3453c0791ea3c44aab2fd954be05a79fa9024');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2cc704a2920bc0b47c8c6',NULL,NULL,'system','start','accepted','2fcaa331ec15d9c4f5d7ea29821e404485221f09ac7abf49a71c62a061884ed0','3a92ad47abdd14c161eca72c5740d6bf5a79bc7d43c916a12861ece68b788e1a');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2cc704a2920bc0b47c8c6','req_1a2cc704a2ac17792cfb514',NULL,'system','request','accepted','c8975a8bdfdb8ca13cd23514e89b4a77a0745c9c1c0973529333a45d1d786515','3c81fe8c13d5ab426fa0d704a74301ef44cebef4e92e7fd84f37f61e61fe2546');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2cc704a2b90c850291848',NULL,NULL,'system','start','accepted','7aeda9b2656feac41a2c005bb2e2f30d73d7d8ddc78fa6583354dc21e661d95c','399f0feaf063cf81def1acc378885cae31a45721e60f2d8e336ddc5d5280fe56');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2cc704a2b90c850291848','req_1a2cc704a2d0c467a470ac7',NULL,'system','request','accepted','31cbf38103e7e2bddfa61019f9c63a6b34ec46d8a5d0c2a8729a529d7e09e31e','59667ab686647839baf10315d962663a84406899e679c9b26f4c2cf5f2eb67e5');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2cc704a2e604088c38aac',NULL,NULL,'system','start','accepted','d97501be8d81c350e75cf8947fd8b676c202315552593d773eba343a27eb8b81','365f0b12da0a133950e56924695fb1048675d03deeb3bbf5dbbe71eae5cbe834');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2cc704a2e604088c38aac','req_1a2cc704a30c3823bdaffaf',NULL,'system','request','accepted','1f0780ff3fb6183cb9df4abaa6de653100b197a69026c4ac8790bea2c5f9cf23','2aa9e1684c6e220772ce53386c4199aba774dbfe7821221b565b50840a757191');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2cc704a325f5027d7c770',NULL,NULL,'system','start','accepted','95c4d81a5aa310c4ebf6c24b52017fb3798025e15fe71482c0b8595d9a06af9c','b9df635147a4d37b9648e2108a84509b90308ca1c5925d52cc8aff91f2eee9f2');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2cc704a325f5027d7c770','req_1a2cc704a8ad77ab64c5133',NULL,'system','request','accepted','fc88a6b460f3b3444337b8087caaeb74641d3fbfd0279f487238b54caf285bed','ce274191a75e69c3f9372eb2826d13267c1617a431ac304fd3185658cdf4a504');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2cc704a8cd86169570313',NULL,NULL,'system','start','accepted','3ac078746cacecf1c1f87389e43737607d4ee08536f933ecaa893f5bdba08753','5750cd65cd551574905ae236799f56fad4844e256fd9ae48aa642390478718b2');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2cc704a8e724a2ffa915a',NULL,NULL,'system','start','accepted','137a8c681eb7efec0dae9e9057ece675ee54d500d6f664547bee851776eb9626','7e592e3a4823d7994320ca284d3864029e55c9dd2ae509bfcb2be063dd3949d2');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2cc704a8e724a2ffa915a','req_1a2cc704a8f7a9d96dd5017',NULL,'system','request','accepted','088ab071478b71436a67b6ef7e384ad3e21862be50b77581d3c651f48eef1354','4141b56965ed8e34286f92666013041791775890d087aa230a75e1aa0637cfb2');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2cc704a9015b5f21229d5',NULL,NULL,'system','start','accepted','c6959975676f5161e2d0df67972b5648d5ce1d9615a76a45392d988668369f30','68a512bb9f398e29119e23b2f8cb2ffb725db22a63763034dc9d14a42b3ec3b6');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2cc704a9015b5f21229d5','req_1a2cc704a91e90600db57cd',NULL,'system','request','accepted','cbd2a695c8b5834db930f5461e8dfeaad992a62618b9114890e76c78ee9d56fc','8ec6ebdc0b3f0c39a05025f5fb58c7b4ce81b2596cea28215a47368a6842d65c');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2cc704a924d552bfae968',NULL,NULL,'system','start','accepted','8071a81f88501866fa730cb6a3e3c0144c3eff1cd15ff9bbd2d8c945102dc48a','9719d482ca7be728293cda9b35afe6a8864dd51ca49a1707d97630fa17ba7a44');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2cc704a924d552bfae968','req_1a2cc704a920eed93c6ae40',NULL,'system','request','accepted','f614cbabff69eb2f8f123eeb31e3ae29dc7e05ed39b5fbded339f18d69f95289','e938fe50ce93d9b4222d25d193b1d497a51967f70afacad02442d4f6be4c09f8');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2cc704a932a00084038d3',NULL,NULL,'system','start','accepted','8eb4f44a8056a315fb518bdf7a05664e9f02f67ed59c58b482d3a0b34f421068','a62d67d1c620ac008021b71d1a0f3ee55293030a147a1569e4f586032b273389');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2cc704a932a00084038d3',NULL,NULL,'system','fail','accepted','23008eb5b69bb8230211a1c6d30c5ae8df9da390c368c6e76058b6c47ab0c8e4','b85ebb27289ffb4b1cdaa4d25770d8ebfa812f0e88f4528ebfa4b84e4a5198ff');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2cc704a932a00084038d3','req_1a2cc704a95ed12ac28c536',NULL,'system','request','accepted','2386a29d88196bc044abc4cdd63ccfb6de05847f93e3de50e2fc2df4ef2f8b1d','1627ebd95db151eb63d430e35f18bfe02d5a77fe615b1e74bc171c0a73a0ce3f');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2cc704a932a00084038d3','req_1a2cc704a964e83effb5a5a',NULL,'system','request','accepted','196b3f03dcfd9709b70faa26ea890db7923de305be1dbaf6fa925eb0b811c2a5','60e0f067bf214fb8cf34b95f79908b23eb5bdfd076af4966fc0107a54ecb7a9d');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2cc704a9731489b0dad0b',NULL,NULL,'system','start','accepted','37a5b0d5053f526226c5fa4120955674668c64d473d34f099cb04d9ed2e89013','2fb33f64a6b39b1930622323a0d963a54414537fd84cb68c11332b2e94d17b9b');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2cc704a9731489b0dad0b','req_1a2cc704a9835a786d09d1b',NULL,'system','request','accepted','6e98039916d368fdfd77c28298e8a0c9be1e6ca80bd8f06a9d18956dc723065c','5102fc006c5752a98dcb1d9c989f790d806a43ddb0ce2679c74f98b1d5ab8789');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2cc704a996654490cf932',NULL,NULL,'system','start','accepted','b3788171c50b428b1e0ed2b1127849ce30585c6c3a1c2e034762cf6c26d63e91','5fb5d07a9f4e4aeccebd34c51b52262d28482a06ac373b78e1b89ea53ecd5e46');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2cc704a996654490cf932','req_1a2cc704aa3915e44f16c6e',NULL,'system','request','accepted','80cf6814a49baa8188a714d5613f8596a721b8524ac1a6b2c01a5df455e42e62','ba18220330a6975bd77fc77126b61afacf74f078957b5d27467fc5e67212aa04');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2cc704a2b90c850291848','req_1a2cc704a2d0c467a470ac7',NULL,'ana','approve','accepted','7eb8d95ac1c3ff380a86c6031e635d878beb7d25692d8ed3a72f1338501a0778','749fe6ad8c90cb5887e8b768c7c29c25bc9427717eaa995fe5900648f9811510');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2cc704a2b90c850291848','req_1a2cc704ad0f3386e70b928',NULL,'system','request','accepted','42a2a40448dedfc60f73093ce7db7b9886c474dfbf03f59ebd1b4c756f858337','9d9b7dd8eb9323ec1eb01d2b88a7de2be1e0ccf640a9a1890a52973101915b6e');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2cc704a932a00084038d3','req_1a2cc704a964e83effb5a5a',NULL,'ana','approve','accepted','04d0fca05c09a92667079d7fa7b595182b236337bded8c880d6868e75c0773bc','021fa12c9c112d76863046dde64d86e3fdcd7f1956486b7be79af90ccf5085b7');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2cc704a9731489b0dad0b','req_1a2cc704a9835a786d09d1b',NULL,'ana','approve','accepted','4e20c1fff9b2a9623018661d3fb746e62f8a432601972515bc164a9cea9dc0e3','a55a1750198aea1977cb7c6ba5c26ca9d00fac719a9561c743b5ed143da27ad0');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2cc704a996654490cf932','req_1a2cc704aa3915e44f16c6e',NULL,'ana','edit','accepted','9beea3e9f64ab234b15b80ab1113c9ccb83b9eaf9d5ab62a05a92cb8d9a2ad48','ec64810d4a05ac7f390b8dc912611e2f527e019180021788d241f66c8bd4762b');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2cc704a996654490cf932','req_1a2cc704ad5c2f0a363c8a0',NULL,'system','request','accepted','2552bd7afb7985da7379ab60b90806d8641e562522936d4643658a2c9afc1647','63776699b9fccd87a0edc5b1c4c293f27ad4f6f71ea1007431efb2868714255e');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2cc704a8e724a2ffa915a',NULL,NULL,'system','cancel','accepted','195ee97f482bede8dcb32d048d01c0d334df7dda98a81d78aeb6830ea4e67c01','9dd2bc761bb8b3fa88e1d255598d925090ae93eaf0654657f3547bfba5531604');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2cc704a9015b5f21229d5',NULL,NULL,'system','cancel','accepted','2bd53c79683086e18fdeeba07919b1f49ae8f45c2f0fe4b634a077b515ea9ec8','7a04adcbe7a0ca29feee97b87f941e8d05ba02375b722276a2d5f2619bb61d13');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2cc704a9015b5f21229d5',NULL,NULL,'system','erase','accepted',NULL,'869457e61937ee3a3807f55b69b769339c299362e19f185a7cf9be4ff47d4c81');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2cc704a924d552bfae968','req_1a2cc704a920eed93c6ae40',NULL,'ana','approve','accepted','ecfe156acf28cbd14add4732be6f565f755933b91ab089d18ac29dcdcf0129c8','2466f29a8d8360d4c596e330a6cb611b713691480834b6381a9a72c96797df85');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2cc704a924d552bfae968',NULL,NULL,'system','stick','accepted','dd5907494ee4be0c9403b1ae0cda8907628f3e3c8996417fcb73dc0935f17a78','8611277ad826c2b82cccea338c817f3fcc31b33250e30f7f11c81dcc0ce866cf');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2cc704ae686d6849cf2c0',NULL,1,'sam','start','accepted','25d66a1a1e76d7d269424d38776c2473db28410b335f9a4a227b6279ba946b87','54817082608b3673244b7acb025e3bd709d065a0fb01ad449506ce4b69ba0ab9');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2cc704ae686d6849cf2c0','req_1a2cc704b617c1fd5deacf7',1,'system','request','accepted','501553506ff67629b0ca4b6d9e67725941b0b31e69314bd3f24ccfb07bcd2c98','3d340dd88c574c260fd33a0d5d7c3f129cccfaf90d15bc218de47f56dfc9c3a0');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2cc704b64e5f801fc614e',NULL,2,'system','import','accepted',NULL,'f56de0decf7fe7d8ad6275761422c659d7cf4c0c1b509684265d1c8cb6c0992f');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','e9d086a1ab834df9df25e3fa74f909e0357f2b304efe905a8af05d5a47abe0bd','a685d62e70dcc92910afdbd4673a8aaa56de2a0d524ec84134911e9950a27000');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2cc704b69aad1d9f1a619',NULL,'system','request','accepted','45acde18508e0f4737efa94e200edc626ce84057903fffe9eaa3cc512ae5b2e3','b3e795ae666b9a643f0a12e6dff42463b32554e34cd7031451a8b5481a43d4ff');
INSERT INTO "audit" VALUES(43,1,1700000000.0,NULL,'req_1a2cc704b6bf204248882f0',NULL,'system','request','accepted','e227f217ac482f1892eff9b64e004ca7e7ccd42062475a548f3e0cf9ad014f9f','dbae2f5d43d6fc63c4a3954964d745eee015097a85e8bb1af5a338d2f57ff887');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,'req_1a2cc704b6bf204248882f0',NULL,'ana','approve','accepted','9a137bb7b7618c2d01caff8fdb2d31f60e6090c09e80b95fde8837b2cf29bda7','c58681452ffd19b892a0d2f6da843ba5ee560acc398708e10fc08922d4ee01f4');
INSERT INTO "audit" VALUES(45,1,1700000000.0,NULL,'req_1a2cc704b6c5daba810d5d7',NULL,'system','request','accepted','47bb464ce95d3c734b09d91f721ee4de4c5f42e19d543cc8245c01bdedaba0f8','094515179e998c4e777a1e821afe4ca817d2c0eaf05c72e8db5b1891b46af5b3');
INSERT INTO "audit" VALUES(46,1,1700000000.0,NULL,'req_1a2cc704b6c5daba810d5d7',NULL,'ana','approve','accepted','17886ab7d745404661be4e45c256970744803076090f88673de938693b17eb1c','c78a66fcfb00953134e937194585aa93c5bdd7fac8d82e2401acdad3e1ccb91b');
INSERT INTO "audit" VALUES(47,1,1700000000.0,NULL,'req_1a2cc704b6bf204248882f0',NULL,'system','use','accepted','aa050fa2aba0d0e14421d7459d1ac000846112d054dce961bcb19b432ab5366a','1818f1b7121497294d977d966d269e12c0005134d2b834d89b76b7485414537f');
INSERT INTO "audit" VALUES(48,1,1700000000.0,NULL,'req_1a2cc704b6c5daba810d5d7',NULL,'system','use','accepted','711d84912f917ce5196ac69edad6968df791cd64740dfbdf05300b9848038ed2','c682b5e0a5c4394af044714b8c59818730c7766d37efc2301637a47870e39b16');
INSERT INTO "audit" VALUES(49,1,1700000000.0,NULL,'req_1a2cc704b6bf204248882f0',NULL,'system','report','accepted','30522cbf91167811bc3a2ed33f465b548135a5b60024c4a8fe89d9888b8d9c5b','d1956be58c32565a3ed1b32ac1fc93f64bdb9d97a924e80c08fd965ab08282e6');
INSERT INTO "audit" VALUES(50,1,1700000000.0,'run_1a2cc704b71a7d01be2e002',NULL,NULL,'system','start','accepted','c4f7dacb9b6c1d0c386493a686bc7a35ecdb8b9f30956a7860d89959761f0f9e','0f332d49f87f3a6728ad83e98326490408d84bce1d8c7724472621a92d258f99');
INSERT INTO "audit" VALUES(51,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'2eb978316539db49d0909c395f70ab5ebf84491017e07b3d5e4875e8479d9b0c');
INSERT INTO "audit" VALUES(52,1,1700000000.0,'run_1a2cc704b7e12a97a957f33',NULL,NULL,'system','start','accepted','52b7feab63da63cda7facde8a17dd285e00d2d40d2c34b3caeff081805ba5c0b','c4dfcb96cd475e0bf4fad380ccbd1e691204a18ecc59e64924fe2d254bf0d3ed');
INSERT INTO "audit" VALUES(53,1,1700000000.0,'run_1a2cc704b8a9b48284bb2d4',NULL,NULL,'system','start','accepted','425892d1567143e922195f1cd44f2e0070f19739c37f40215dcd19aa4324bb35','0561610836cc2722051d598aac43c92fde5960d4da8c006d79adb4cf862942ac');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'854b3bd2abaab944a3fe2bec36b85e36','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'4a8310f3ac33e71138b8c55a95191558','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'fd397701a3ec554c8777083aa9052c0f','{"kind":"failure","policy":"(admins)","seal":"798518a7e8ea96284b6a1134fe6e042d"}');
INSERT INTO "audit_details" VALUES(4,'95501ab6d9d8ebeb01cf3ebc80e2117d','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'f7dbe41965f81f962c08aeeb76522f37','{"kind":"effect","policy":"(admins)","seal":"8caa416afa6307fde33a3d6a334d003e"}');
INSERT INTO "audit_details" VALUES(6,'f49e0c17212293403751d5a99d611b86','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'7c97d81a62f48fe9d9437ac1699f5ff7','{"kind":"confirm","policy":"default","seal":"220d8d2e3cbf67b9363c2b8607defcb8"}');
INSERT INTO "audit_details" VALUES(8,'479a26c047b8bf52cd5b96507ceb2579','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'d1564a469c1554e39f3ca85b8a41cb66','{"kind":"plain","policy":"default","seal":"4e9448448b872491d5db1e231ae658d9"}');
INSERT INTO "audit_details" VALUES(10,'7150b7546df3731c3211b358976858df','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'abb84c3d0c20ec2c0b44d77bb2b3d9a3','{"kind":"tool","policy":"default","seal":"23fc0bf26b1dfe1e10cde8cacd516d51"}');
INSERT INTO "audit_details" VALUES(12,'8936a1f2bb18a8e1ddaa6add4d420f3b','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'16238edfbdb86acc8150c848e8cd375e','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'ca727f6b762f6cbd7aa3569388128aca','{"kind":"plain","policy":"default","seal":"e52aa8d84f8614754a7b80dba5f97abd"}');
INSERT INTO "audit_details" VALUES(17,'6ef5f45763d9f5fcc149262552ffb3c3','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'6af1e2356e649de1e243c62ecd252369','{"kind":"plain","policy":"default","seal":"b271bd178885b119cd754f7a3c54b77b"}');
INSERT INTO "audit_details" VALUES(19,'2fd280af28ae0c338ebb58e4a5cd3b72','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'9d5e4759eb07df7a05b078c3d5f4edd9','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'138439f825792809aa2a1e6229077311','{"kind":"failure","policy":"(admins)","seal":"0d9e39578ca8b13f316f3ed4a7072d56"}');
INSERT INTO "audit_details" VALUES(22,'9bb524e1764cb0d906aac0fb0095b814','{"kind":"plain","policy":"default","seal":"3e3565ecdb7341901741c96ebb02429b"}');
INSERT INTO "audit_details" VALUES(23,'670ae009d65fc3358b473dafdba869c7','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'f39ba930d07e1a439d11ee8373cb4b3a','{"kind":"plain","policy":"pair","quorum":2,"seal":"5337e18484084684e4bdfaf207e5c627"}');
INSERT INTO "audit_details" VALUES(25,'8045962e9fe8eab83d56e7df3f87baf2','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'aa15323b590c41a2fb25bbb5146a4ce2','{"kind":"tool","policy":"pair","quorum":2,"seal":"7f4b9a0d28553a9ab3f3c8f775c7726d"}');
INSERT INTO "audit_details" VALUES(27,'3020cf2a662bfafb0dc4bce55726a260','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'039c7e1f697a15d1c981b77f4f4032ce','{"kind":"form","policy":"default","seal":"bdf4747ab5eedfc6442f5dcf03d3ffc0"}');
INSERT INTO "audit_details" VALUES(29,'b8c799b75a7b193f9a8a93535d340b48','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'b90905847423e4957ebf9b8cd1657549','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'40101643582b296b8cfdf9189d51345c','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'2c1c07cfd2ca20e3872220b43cdefd84','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2cc704aa3915e44f16c6e","seal":"8d1d37dfda96182c18c3b6fe939d9739","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'6284e2440a2eedda175ae1cf475db78f','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'223e3a6f5f0f72a2a4f6fdf16094a1e5','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'0c0ec0b4bf92d15e9461f2d59904816e','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'a078d448f67ce9da7ab1d0b3857988c8','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'5a412b16d4de405b05afc0ec6caae33a','{"kind":"draft","policy":"default","seal":"37f6168c19cb22622babae13d000d219"}');
INSERT INTO "audit_details" VALUES(41,'fa8a713ef94aac429557863b15c09a79','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'343eed89408c8085214d052c7f962ba7','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'19e1d1a1957fdc11570f099551093149','{"kind":"confirm","policy":"default","seal":"4dffe1fe2368ffdfbd44f1ffb7b47e3e"}');
INSERT INTO "audit_details" VALUES(44,'2ec827e6c3b45a3b5017db7bcead436a','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(45,'9cc925e3c841e1c817eccfd6cc9739d6','{"kind":"confirm","policy":"default","seal":"79ca4531112349aed7f1b3a0b225534d"}');
INSERT INTO "audit_details" VALUES(46,'c9c5be3ea0637d4dedbedfd974c7c401','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(47,'962a164d760f84b33837beec72762f06','{"token":"ci","report_within":60}');
INSERT INTO "audit_details" VALUES(48,'30c3293e1590d70079ac7f2ba480501c','{"token":"ci","report_within":60}');
INSERT INTO "audit_details" VALUES(49,'79dcacb3bb0ba34e830b5c090b2d18b7','{"token":"ci","ok":false,"message":"The disk is full"}');
INSERT INTO "audit_details" VALUES(50,'87eb9a0c44c8f73580799dba2f522d9b','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(52,'ed64e44ec5d916002b6431500732e24e','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(53,'43462f75623a0a2de253cf3ac634c20c','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,53,'0561610836cc2722051d598aac43c92fde5960d4da8c006d79adb4cf862942ac');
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
INSERT INTO "effects" VALUES('9049b5fa35fc7eaf7810c1680ab31673','run_1a2cc704a2920bc0b47c8c6',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('4f2d40521a3e0a55d25382ca65035438','run_1a2cc704b71a7d01be2e002',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2cc704a2409b01824e6f8',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2cc704a2409b01824e6f8',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2cc704a2920bc0b47c8c6',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2cc704a2920bc0b47c8c6',1700000000.0,'request','pay@1','{"request":"req_1a2cc704a2ac17792cfb514","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2cc704a2b90c850291848',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2cc704a2b90c850291848',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2cc704a2b90c850291848',1700000000.0,'request','twice@1','{"request":"req_1a2cc704a2d0c467a470ac7"}');
INSERT INTO "events" VALUES(8,'run_1a2cc704a2e604088c38aac',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2cc704a2e604088c38aac',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2cc704a30c3823bdaffaf","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2cc704a325f5027d7c770',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2cc704a325f5027d7c770',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2cc704a325f5027d7c770',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2cc704a8ad77ab64c5133","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2cc704a8cd86169570313',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2cc704a8cd86169570313',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2cc704a8e724a2ffa915a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2cc704a8e724a2ffa915a',1700000000.0,'request','legal@1','{"request":"req_1a2cc704a8f7a9d96dd5017","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2cc704a9015b5f21229d5',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2cc704a9015b5f21229d5',1700000000.0,'request','legal@1','{"request":"req_1a2cc704a91e90600db57cd"}');
INSERT INTO "events" VALUES(19,'run_1a2cc704a924d552bfae968',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2cc704a924d552bfae968',1700000000.0,'request','legal@1','{"request":"req_1a2cc704a920eed93c6ae40","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2cc704a932a00084038d3',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2cc704a932a00084038d3',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2cc704a932a00084038d3',1700000000.0,'request','legal@1','{"request":"req_1a2cc704a964e83effb5a5a","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2cc704a9731489b0dad0b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2cc704a9731489b0dad0b',1700000000.0,'request','board@1','{"request":"req_1a2cc704a9835a786d09d1b","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2cc704a996654490cf932',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2cc704a996654490cf932',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2cc704a996654490cf932',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2cc704aa3915e44f16c6e","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2cc704a2b90c850291848',1700000000.0,'answer','twice@1','{"request":"req_1a2cc704a2d0c467a470ac7","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2cc704a2b90c850291848',1700000000.0,'request','twice@1','{"request":"req_1a2cc704ad0f3386e70b928"}');
INSERT INTO "events" VALUES(31,'run_1a2cc704a932a00084038d3',1700000000.0,'answer','legal@1','{"request":"req_1a2cc704a964e83effb5a5a","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2cc704a996654490cf932',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2cc704ad5c2f0a363c8a0","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2cc704a8e724a2ffa915a',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2cc704a9015b5f21229d5',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2cc704a924d552bfae968',1700000000.0,'answer','legal@1','{"request":"req_1a2cc704a920eed93c6ae40","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2cc704a924d552bfae968',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2cc704ae686d6849cf2c0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2cc704ae686d6849cf2c0',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2cc704ae686d6849cf2c0',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2cc704ae686d6849cf2c0',1700000000.0,'request','review_reply@1','{"request":"req_1a2cc704b617c1fd5deacf7"}');
INSERT INTO "events" VALUES(41,'run_1a2cc704b71a7d01be2e002',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2cc704b7e12a97a957f33',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2cc704b8a9b48284bb2d4',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2cc704a2409b01824e6f8','req_1a2cc704a2781b4e9fea224',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2cc704a2920bc0b47c8c6','req_1a2cc704a2ac17792cfb514',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2cc704a2b90c850291848','req_1a2cc704a2d0c467a470ac7',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2cc704a2e604088c38aac','req_1a2cc704a30c3823bdaffaf',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2cc704a325f5027d7c770','req_1a2cc704a8ad77ab64c5133',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2cc704a8e724a2ffa915a','req_1a2cc704a8f7a9d96dd5017',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2cc704a9015b5f21229d5','req_1a2cc704a91e90600db57cd',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2cc704a924d552bfae968','req_1a2cc704a920eed93c6ae40',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2cc704a932a00084038d3','req_1a2cc704a95ed12ac28c536',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2cc704a932a00084038d3','req_1a2cc704a964e83effb5a5a',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2cc704a9731489b0dad0b','req_1a2cc704a9835a786d09d1b',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2cc704a996654490cf932','req_1a2cc704aa3915e44f16c6e',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2cc704a2b90c850291848','req_1a2cc704ad0f3386e70b928',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2cc704a996654490cf932','req_1a2cc704ad5c2f0a363c8a0',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2cc704a924d552bfae968',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2cc704ae686d6849cf2c0','req_1a2cc704b617c1fd5deacf7',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2cc704b69aad1d9f1a619',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(18,'card',NULL,'req_1a2cc704b6bf204248882f0',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,3,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(19,'card',NULL,'req_1a2cc704b6c5daba810d5d7',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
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
INSERT INTO "requests" VALUES('req_1a2cc704a2781b4e9fea224','run_1a2cc704a2409b01824e6f8','run_1a2cc704a2409b01824e6f8/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a2ac17792cfb514','run_1a2cc704a2920bc0b47c8c6','run_1a2cc704a2920bc0b47c8c6/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"9049b5fa35fc7eaf7810c1680ab31673","about":null}','{"effect":"9049b5fa35fc7eaf7810c1680ab31673","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a2d0c467a470ac7','run_1a2cc704a2b90c850291848','run_1a2cc704a2b90c850291848/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a30c3823bdaffaf','run_1a2cc704a2e604088c38aac','run_1a2cc704a2e604088c38aac/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a8ad77ab64c5133','run_1a2cc704a325f5027d7c770','run_1a2cc704a325f5027d7c770/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a8f7a9d96dd5017','run_1a2cc704a8e724a2ffa915a','run_1a2cc704a8e724a2ffa915a/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a91e90600db57cd','run_1a2cc704a9015b5f21229d5','run_1a2cc704a9015b5f21229d5/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a920eed93c6ae40','run_1a2cc704a924d552bfae968','run_1a2cc704a924d552bfae968/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a95ed12ac28c536','run_1a2cc704a932a00084038d3','run_1a2cc704a932a00084038d3/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a964e83effb5a5a','run_1a2cc704a932a00084038d3','run_1a2cc704a932a00084038d3/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704a9835a786d09d1b','run_1a2cc704a9731489b0dad0b','run_1a2cc704a9731489b0dad0b/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704aa3915e44f16c6e','run_1a2cc704a996654490cf932','run_1a2cc704a996654490cf932/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704ad0f3386e70b928','run_1a2cc704a2b90c850291848','run_1a2cc704a2b90c850291848/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704ad5c2f0a363c8a0','run_1a2cc704a996654490cf932','run_1a2cc704a996654490cf932/clerk@1/refund@1',NULL,NULL,'req_1a2cc704aa3915e44f16c6e',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704b617c1fd5deacf7','run_1a2cc704ae686d6849cf2c0','run_1a2cc704ae686d6849cf2c0/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null,"mailbox":"default","sender":null}',1,'dana@example.com',0,2,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704b69aad1d9f1a619',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704b6bf204248882f0',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy reported?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc704b6c5daba810d5d7',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy promised?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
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
INSERT INTO "runs" VALUES('run_1a2cc704a2409b01824e6f8','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a2920bc0b47c8c6','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a2b90c850291848','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2cc704a2d0c467a470ac7','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a2e604088c38aac','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a325f5027d7c770','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a8cd86169570313','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a8e724a2ffa915a','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a9015b5f21229d5','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a924d552bfae968','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2cc704a920eed93c6ae40','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a932a00084038d3','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2cc704a964e83effb5a5a','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a9731489b0dad0b','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704a996654490cf932','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704ae686d6849cf2c0','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704b64e5f801fc614e','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704b71a7d01be2e002','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704b7e12a97a957f33','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc704b8a9b48284bb2d4','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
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
INSERT INTO "steps" VALUES('run_1a2cc704a2409b01824e6f8/crash@1','run_1a2cc704a2409b01824e6f8',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a2920bc0b47c8c6/pay@1','run_1a2cc704a2920bc0b47c8c6',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a2b90c850291848/twice@1','run_1a2cc704a2b90c850291848',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2cc704ad0f3386e70b928',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2cc704a2d0c467a470ac7","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a2e604088c38aac/inner@1','run_1a2cc704a2e604088c38aac',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a2e604088c38aac/inner@1/legal@1','run_1a2cc704a2e604088c38aac','run_1a2cc704a2e604088c38aac/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2cc704a30c3823bdaffaf',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a2e604088c38aac/inner@1/both@1','run_1a2cc704a2e604088c38aac','run_1a2cc704a2e604088c38aac/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2cc704a2e604088c38aac/inner@1/both@1/finance@1','run_1a2cc704a2e604088c38aac','run_1a2cc704a2e604088c38aac/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2cc704a325f5027d7c770/cashier@1','run_1a2cc704a325f5027d7c770',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-31T14:10:40.833514Z","part_kind":"user-prompt"}],"timestamp":"2026-12-31T14:10:40.833962Z","instructions":null,"kind":"request","run_id":"01a2cc70-4a33-73f1-a672-3eea53be6bff","conversation_id":"01a2cc70-4a33-73f1-a672-3eeba156d449","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_e8ae821585e84f789da4745a56d406dd","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-31T14:10:40.836633Z","request_timestamp":"2026-12-31T14:10:40.835971Z","duration":"PT0.000837S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2cc70-4a33-73f1-a672-3eea53be6bff","conversation_id":"01a2cc70-4a33-73f1-a672-3eeba156d449","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_e8ae821585e84f789da4745a56d406dd"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a325f5027d7c770/cashier@1/refund@1','run_1a2cc704a325f5027d7c770','run_1a2cc704a325f5027d7c770/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2cc704a8ad77ab64c5133','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2cc704a924d552bfae968/legal@1','run_1a2cc704a924d552bfae968',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2cc704a920eed93c6ae40',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a932a00084038d3/crash@1','run_1a2cc704a932a00084038d3',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a932a00084038d3/legal@1','run_1a2cc704a932a00084038d3',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2cc704a964e83effb5a5a',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a9731489b0dad0b/board@1','run_1a2cc704a9731489b0dad0b',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2cc704a9835a786d09d1b',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a996654490cf932/clerk@1','run_1a2cc704a996654490cf932',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-31T14:10:40.925190Z","part_kind":"user-prompt"}],"timestamp":"2026-12-31T14:10:40.925589Z","instructions":null,"kind":"request","run_id":"01a2cc70-4a9a-7051-978b-b40278a33c56","conversation_id":"01a2cc70-4a9a-7051-978b-b403f63c4e25","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_1bc037b8b703476ca6aed5102dd7ea15","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-31T14:10:40.927573Z","request_timestamp":"2026-12-31T14:10:40.927268Z","duration":"PT0.000473S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2cc70-4a9a-7051-978b-b40278a33c56","conversation_id":"01a2cc70-4a9a-7051-978b-b403f63c4e25","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_1bc037b8b703476ca6aed5102dd7ea15"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704a996654490cf932/clerk@1/refund@1','run_1a2cc704a996654490cf932','run_1a2cc704a996654490cf932/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2cc704ad5c2f0a363c8a0','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2cc704ae686d6849cf2c0/review_reply@1','run_1a2cc704ae686d6849cf2c0',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2cc704b617c1fd5deacf7',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2cc704b71a7d01be2e002/charge@1','run_1a2cc704b71a7d01be2e002',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704b7e12a97a957f33/ship@1','run_1a2cc704b7e12a97a957f33',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc704b8a9b48284bb2d4/hang@1','run_1a2cc704b8a9b48284bb2d4',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, call_digest VARCHAR, heard_by VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2cc704b69aad1d9f1a619','ci','key','body',NULL,NULL);
INSERT INTO "submissions" VALUES('req_1a2cc704b6bf204248882f0','ci','reported',NULL,NULL,NULL);
INSERT INTO "submissions" VALUES('req_1a2cc704b6c5daba810d5d7','ci','promised',NULL,NULL,NULL);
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
INSERT INTO "uses" VALUES('req_1a2cc704b6bf204248882f0','failed','ci',1700000000.0,'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e',NULL,1700000000.0,'"The disk is full"');
INSERT INTO "uses" VALUES('req_1a2cc704b6c5daba810d5d7','used','ci',1700000000.0,'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e',1700000060.0,NULL,NULL);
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
INSERT INTO "votes" VALUES(1,'req_1a2cc704a2d0c467a470ac7','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2cc704a964e83effb5a5a','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2cc704a9835a786d09d1b','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2cc704ad5c2f0a363c8a0','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2cc704a920eed93c6ae40','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(6,'req_1a2cc704b6bf204248882f0','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(7,'req_1a2cc704b6c5daba810d5d7','ana','approve',1700000000.0,'true',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2cc704b69aad1d9f1a619','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_replies_case_number ON replies (case_number);
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_requests_step_id ON requests (step_id) WHERE receipt = 'passed_on';
CREATE INDEX ix_uses_status_report_by ON uses (status, report_by) WHERE report_by IS NOT NULL;
CREATE INDEX ix_submissions_call_digest ON submissions (call_digest) WHERE call_digest IS NOT NULL;
CREATE INDEX ix_submissions_token_id ON submissions (token, id);
CREATE INDEX ix_requests_status_id ON requests (status, id) WHERE run_id IS NULL;
CREATE INDEX ix_sources_shelf_origin ON sources (shelf, origin);
CREATE INDEX ix_sources_shelf_id ON sources (shelf, id);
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

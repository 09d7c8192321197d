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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c2c6a6e7ba6951c03fb9',NULL,NULL,'system','start','accepted','502b754f44a7def29348dbc594f3b8ac9ab683fec4c761bdf8d002b9f616f6e0','9edea568618581cf5898e951b9921ea80613c642cf2380b4111072b86be1ef1a');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c2c6a6e7ba6951c03fb9',NULL,NULL,'system','fail','accepted','f8a838e6299b15f380c184e3571b94c68815f3a349e66aea6ef93ec86509ec91','d9d4f370cae3977c3b69a8e6e1c9f37e874ebadbe960f6090261a711a6d81414');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c2c6a6e7ba6951c03fb9','req_1a2c2c6a6ead1bef5264f08',NULL,'system','request','accepted','a47a171027e1305c7b7cdb85c1fc784a3edb2ce48e4f9b9388a891e1598186fe','499370bfd0aa61e3d188985ed0c752bb0501a5690f9490971a33b0b82a45617b');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c2c6a6ec8c281a29609c',NULL,NULL,'system','start','accepted','79c85c204f5fb6878af0ddc9c28612d6230985ea6a0581d8eee998febda25f30','c41137df091b69bd4cebe1e7fc269d697d15dd5ae9c7c9de3401b41642a8c8f7');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c2c6a6ec8c281a29609c','req_1a2c2c6a6ed6a84ebfd17d6',NULL,'system','request','accepted','506c774c2190696c5113a5708b2d5beff91e2544e951565cf6d8c3ed5a6bfbf3','26d0199169ab41483ee88a5d7760609aa0ada63e1af3cece3ce8108ce03f03ca');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c2c6a6ee847ff384e571',NULL,NULL,'system','start','accepted','60409f735841549ec9cddf123813553f0510e3267e71bf2afc6dcd65e7e9f39f','bb121a63196087a2f095f82bacf48c175d364a47d472f3bb0df96dc267b74bf6');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c2c6a6ee847ff384e571','req_1a2c2c6a6ef32a9131c968a',NULL,'system','request','accepted','7f74a58adb56cea9289c36de1e1fd7564d8ee9359a70a0410dcea97ea5a68b4b','f5db5746aaeb33fce18330446d336deea104e5e8eaa1b303f38a59605d399885');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c2c6a6f04d1b17da1c76',NULL,NULL,'system','start','accepted','f104c262b00157138e625324363be3fa1687fc0205b7e6f8fb1733af55660309','8dd0c8d52daa20a692af247e2f5e810d2d698b4d30504ada881d6d87ac53c67e');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c2c6a6f04d1b17da1c76','req_1a2c2c6a6f2f41b29b88dfe',NULL,'system','request','accepted','aec193e24427e0b616fd0529e0a55ebe501be65b61af32277c0e8d2c5c4ee15a','158a073333ea7561b61c6d113589d41d56e4163337c83f9af014513fcf707a31');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c2c6a6f4e1e1afcbe47b',NULL,NULL,'system','start','accepted','f6cddab33861710f05d1bdeea668cab4db9e7fe66c0b906a86ed493fec31c4a8','e9e3a372ae348c60cc51d719d1c5122266faa437aa20994be27b610a60a30b38');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c2c6a6f4e1e1afcbe47b','req_1a2c2c6a74ef6571582e1f1',NULL,'system','request','accepted','e0413e911020c94fb4d5ebb644878341d1205733c51d7acf3e935c15dbbcbacc','400b0dcc3051c5a6dc04ece9bf5701fc66182402ffa58aded3c9bf0dad6bef6c');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c2c6a74fd12a9969624b',NULL,NULL,'system','start','accepted','dbe66f29f60df6b7b9c8ea79758154be43b771699692d24945ca4c545b7fa436','74abc053b722e35b3d3a74f997531d98932086a23778331bf1b9cd1e088036de');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c2c6a7507b5f8b63098a',NULL,NULL,'system','start','accepted','5525f39271ce2e04a9ac1cbedba21cfd62a8e95950653721d205afa0c0b83682','c429535f62c2b89707afd4255d1c40adb7ed041fbe2048e3501188128e2349e7');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c2c6a7507b5f8b63098a','req_1a2c2c6a7519abfac7af5ff',NULL,'system','request','accepted','ee3365f3a5822ddf3c5d7ac41a0021d94f436c9733f5d422cac66834d09790ae','bbd05722cfe83723d5e26eb468be6d5fdc198b9e156347490d7a23f1c1bf8de2');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c2c6a752bdc7004d4c24',NULL,NULL,'system','start','accepted','5a9de207e77824c9442233a83b1e803c344610b8cc44a1efe04becef8cf8494e','09a918659b472d6270170fbdd37bd1c09b19ea3d3045f0a31d2fe7c8a9676dd0');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c2c6a752bdc7004d4c24','req_1a2c2c6a753253dcd2782e5',NULL,'system','request','accepted','c075d4c9ed77a2a638c3ba65ea31d3154177d06cfa6adcbaac35ac9c0f8825ab','41838e69763fedd40216b80037cdad6665447f5f5bf73bff563b12012bbbaa59');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c2c6a7543f4d80f9551d',NULL,NULL,'system','start','accepted','f03dea37bf848d941958358d3185dc8ebaaa48ba3c8e31548b8fb5b4a4a3c7a2','f2bdba5b5722e9a998763ed1d0b30b3f11aa0abde0fee868d65e7023bb05b63f');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c2c6a7543f4d80f9551d','req_1a2c2c6a755c6ca54191d02',NULL,'system','request','accepted','53a32ab6ccb20a0a2f1d3042a5fa919c83ea52d045ed94dc01acc11d71156268','33a183cdd2690492850363493b77fe1af036f865f7f19e2d7019ff74693fd596');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c2c6a7561abe4a8b242b',NULL,NULL,'system','start','accepted','59e30e10940e8b63d610b2ef69d58973c2bdce60c727f493afe7472a891bc318','bb0a018219495229729b37bd8bab3bae34ac1d9e87707cd067504acf327555ea');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c2c6a7561abe4a8b242b',NULL,NULL,'system','fail','accepted','6f6de08871a6263afd73a08a7b9e9aba7a0d5f6abadb8153cb4c6feb01b1a9fb','818e0ceff63d24cafbd95fb3be7f059a56eecc757055639f0b8ee495a5ca78ea');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c2c6a7561abe4a8b242b','req_1a2c2c6a75811d141d71187',NULL,'system','request','accepted','7995dca6cddb79e7c2416cbc16424cfb0c6e88f0dde0be630369f9adaea80368','e6232554a5af357a10a8edfbd8503a148480dbb16860771f2e3ae4d945e4ae17');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c2c6a7561abe4a8b242b','req_1a2c2c6a7582334ab18bbd8',NULL,'system','request','accepted','267c37bf41e45f0ea65319bfe6be3090c914f301339c235dd2cf1b0ae547319f','e542b89655d56c36fab6b4d7a00444daa56e002077e808a4b6a8c573b2a52f9a');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c2c6a759c718b88a76e3',NULL,NULL,'system','start','accepted','b8ece0a566884860e1abd618842d1d3f1ab8cb341984e77820eaa33bb4f6ca45','8e9e384fe05adaf30f0f8c787c8f0a220943be20111e46b360bdf844b37ca8db');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c2c6a759c718b88a76e3','req_1a2c2c6a75a9bc077f60213',NULL,'system','request','accepted','e9ff14f2bf3bbf90b1ab8349cd793e76367a6c61369ce18d864800066895f94d','c03f21425ef872ba8fc469e0121462ac9cf8afa8a4ffd7a9ebef2000312122f1');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c2c6a75b67792411eb4c',NULL,NULL,'system','start','accepted','8169037a64bdf10a9b936ca98a1f6de46a207be3a655bcb4b561b5540058c4ee','b4795a1a3c76279665c339db5586bbc824213258fbbb4fb9819595cf6b43fd40');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c2c6a75b67792411eb4c','req_1a2c2c6a7640d04bec9e39d',NULL,'system','request','accepted','c31c1cace75337346dcb536d898b0318b49676eaa2181d4276139498b83d8638','74c17257c3b62568569b4198f3ed3cabc5065af20fb01a80a2ee47a780a29485');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c2c6a6ee847ff384e571','req_1a2c2c6a6ef32a9131c968a',NULL,'ana','approve','accepted','a9e97bec503c2147d928a264410f296331e370b6f86bdd97b46b39bdb28e7366','436a7a0cadcc69855282cfecb7bf2a4b39b732284e09dce6d9baa88ab8993f99');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c2c6a6ee847ff384e571','req_1a2c2c6a7933654be53e8bd',NULL,'system','request','accepted','983f1c2aa4636c30a3095e9c63e3dd937479a31c6541fd0c5771ce98d76c24d4','02731215a8c43547b41e872f0937473596e1a21751fa2e56b24de781036fbcb7');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c2c6a7561abe4a8b242b','req_1a2c2c6a7582334ab18bbd8',NULL,'ana','approve','accepted','e936e84991ab0376403c9c335a1f780e90c1c432ee213ba818175c9a5d514818','6e0db1eae46d9ec18b42dce0ed8d0d369b6e7f7abc19e0d54821ffba024aa80c');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c2c6a759c718b88a76e3','req_1a2c2c6a75a9bc077f60213',NULL,'ana','approve','accepted','639d232d8d2b6cbd7707dd46a17637d166754e9bff301c492860b6015f467bc9','164833d56a280309d4aaf5243ecde9cc351ef62e029e22bcd67ee18290ea00b8');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c2c6a75b67792411eb4c','req_1a2c2c6a7640d04bec9e39d',NULL,'ana','edit','accepted','765eb97ddcf047bd4da6824dd91512109674a281504c8542b3c516e562db59b6','076b4366aa9968a45a568f4421d955123213bddb132cfac46a5eafc05a220cd0');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c2c6a75b67792411eb4c','req_1a2c2c6a7977e5bf7a71e87',NULL,'system','request','accepted','b5f249c69e7b1b00cf8c84aedd250efc2c27380bd26c5b0942f366c1cb4692c7','0849b9ce9a5c4d49f221dc1e4cebdc60d6386a83c469cf77ba525941977d6301');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c2c6a7507b5f8b63098a',NULL,NULL,'system','cancel','accepted','0fb25013923810ba3734012ebee35d6cd491a7ec9434040f5202d3b9cadd28b0','f06ac8c34b791098fd6ac16bf4afa9a5180319def176c2afb5d92f90e8325541');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c2c6a752bdc7004d4c24',NULL,NULL,'system','cancel','accepted','611978f0bec69112eeb02670d225d14f6d8866802ab14f82be35a07e3ceee64b','1187699bec92b563bafc84c3fcb17c1ecb2c94db24e76adcec28046e4acd103b');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c2c6a752bdc7004d4c24',NULL,NULL,'system','erase','accepted',NULL,'9a74539894d096d26c9374200a4017172a834c980a338d005df285054faad02e');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c2c6a7543f4d80f9551d','req_1a2c2c6a755c6ca54191d02',NULL,'ana','approve','accepted','b227f09be58c9db94d4d7410c3b6f9d39536d2526085660fc96d317580e867e1','a52af334ccde921f3029e29056011c59dc183078acb4d477fa22877804bb60f5');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c2c6a7543f4d80f9551d',NULL,NULL,'system','stick','accepted','daa2b2e7d75ae808f8de02de1078f3bcc142475656c2890e66bdab6b5dbef70c','c8092903cfd82a03314cf976c3fce2701c7cca35001f9839b16bc7c89371f34d');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c2c6a7a614fbeac53ec2',NULL,1,'sam','start','accepted','53faf2bcfea6999c9151391ff6fb2e2240987445913ab7e0d9761064fa8ff1b5','43becfffc0812bb288f4943440e1b72d76fea02009c96aacc40207d8a542c280');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c2c6a7a614fbeac53ec2','req_1a2c2c6a7ad394ce13a6d82',1,'system','request','accepted','b5c384f4e16f89677cd26cfa1694e9baa3a1d7765c44fe5fb41f2c4f5a1d3a1e','f1f4ccf59f121e33b3be7e42b3c039b6058c0d565d23a3a869e2f16f7d60eb7e');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c2c6a7aff7a714e80f80',NULL,2,'system','import','accepted',NULL,'382462d7741f76b5e472a0a77245c07f37f12d8ee605e32d92d407c63a95d544');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','95a2ea674906a85ee0a488f26f9e47f5ddf8ffe267af5087851a73f485b7195a','42754ca01a9359ed6e76b4a2f7ea2ddc228f4c79375a8d93b5df4442e438e051');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c2c6a7b3dae45472689d',NULL,'system','request','accepted','70c9abab007ee08cd3c7fd64a45b6f78c1637b5549021a067d8dd7bf01e0c4b0','573bc3045b80f20dfb1807bbbcd07841b0863a092c1e82d5dba357ded750b9cf');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c2c6a7b445adabfa4e15',NULL,NULL,'system','start','accepted','086322665ef2cea40176697de816e9cca0bfbd7c029f6f82fd18cdbbb46554f1','ed275ba67550ee6e065ba6e13db68f359d004f38b56dbe15b6693dc609b1db72');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'20c6bf3c03fb21423e965826410902cda162bf57fe35d51718c40b69b4ddc103');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c2c6a7c1e68b1a26c31d',NULL,NULL,'system','start','accepted','8a4fce32a39830d80fd23aeed662fe4e4ac843c7e1286325155ff391c141afae','6cb7366c342ef18db79e8202cbfa89854114591608c42946acd24ebd868e7d45');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c2c6a7cce9dc4cae19fe',NULL,NULL,'system','start','accepted','b31378cae115aafbf410df1049452922cdaf46bef0cf03f42a2ca4adb260ca2e','43c4f455b611e2768e7cd6b30efffbaffc03e210e0a07a441f36944ed1718f49');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'fd654454fa107d0ac8a15a9045654e97','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'205272e810a69c8392e74c44ae492158','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'d475fc7cf9c5fd3e2419c865df181b55','{"kind":"failure","policy":"(admins)","seal":"ef51eff26dd85d79768fe16e31fe9c15"}');
INSERT INTO "audit_details" VALUES(4,'bb18532f2f26843e52c304c44b8a8ead','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'9116c5368b4deb13d96920c6ef75b09c','{"kind":"effect","policy":"(admins)","seal":"c5acfc9b5c852366f070bb7e3795f20d"}');
INSERT INTO "audit_details" VALUES(6,'a6161b63d040595bd714c90f9cfd8715','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'d37768296e6c8faf77b05136c3b7ce5c','{"kind":"confirm","policy":"default","seal":"9bc3ce61d03f387dda6355f926a59bc2"}');
INSERT INTO "audit_details" VALUES(8,'c90ae4d5852888173ca33f30b6731c7b','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'f9d8ab03348e8e617a986dcb0cb508b8','{"kind":"plain","policy":"default","seal":"2afa092bfd6effef668d24bd36da5777"}');
INSERT INTO "audit_details" VALUES(10,'2e84c6d131d9dead759316d7b19efd9a','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'d0f89e3680ecf87eb83937fca2ca3713','{"kind":"tool","policy":"default","seal":"9f827326dc4abcd1a61747afdd1de05b"}');
INSERT INTO "audit_details" VALUES(12,'81ab16176af83d6cffdbfc02e2ad6900','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'42ab81a4376e17fdd89c0cec1b0323eb','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'19ee41e3075b6b0fb8cb891107e1e8e0','{"kind":"plain","policy":"default","seal":"da372fa84ec60cc3358a480b0f7cee18"}');
INSERT INTO "audit_details" VALUES(17,'456516e4d8050e2c5b1dbb0e882a10f3','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'55d91efe24bfb81f96c2a39063157b0b','{"kind":"plain","policy":"default","seal":"14ce0723f6b23bdbfeecee9e8c621ce7"}');
INSERT INTO "audit_details" VALUES(19,'16ca65fca679b5a13ff1331c87b926a0','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'356db9e51b8272d5db21c5cd5847292c','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'01efa9064d7417ac1528a56aa978697c','{"kind":"failure","policy":"(admins)","seal":"e2aef3948c2e025820133fbb916a7f98"}');
INSERT INTO "audit_details" VALUES(22,'727b8e5ea7e849e83d8df4b16cb901d9','{"kind":"plain","policy":"default","seal":"3c74fb9a95ad0bbc76014e0abeba893c"}');
INSERT INTO "audit_details" VALUES(23,'eb6f89ffbab584d2412448b2806ab5be','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'f0889392367beb2891c5dfcfef084b58','{"kind":"plain","policy":"pair","quorum":2,"seal":"2140b48b946fbd073667208d042cf315"}');
INSERT INTO "audit_details" VALUES(25,'ad289371b47b816995e7f1d18c5fae63','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'0bf661e8822ced4887b4c9e0f58b26c0','{"kind":"tool","policy":"pair","quorum":2,"seal":"4665a68b78da1ceae915fb538575e817"}');
INSERT INTO "audit_details" VALUES(27,'4b27d014e9627a60e0a91aa10bc69c54','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'08594b32483e94e7682474d5a92fe98a','{"kind":"form","policy":"default","seal":"8e52ee6bbda2041567d5ea8a8e83e47e"}');
INSERT INTO "audit_details" VALUES(29,'18099f20f4b6eecc8d2e645b711bbdd0','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'9a63a796253ebe46a6259785b5e5f280','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'4f8bfc4e5cd84dfcbcad6e719b339ec5','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'fefc73bbb46943b0356a3bffa0e15c93','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c2c6a7640d04bec9e39d","seal":"cd3db7a87cb9b8282e46ef55e9066a3e","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'d83861105c0c6e83bf6bbfff4409477a','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'411f93f45632525ab3311a589afda869','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'e1873d894d49a4f39aab167562559e01','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'e6b5d34d393a456eec16a1730f901eaf','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'05ce9417ad7fbe5c5bf07af6e1bd7e32','{"kind":"draft","policy":"default","seal":"e1a43b39c944591f6969911b4e89d6db"}');
INSERT INTO "audit_details" VALUES(41,'2029e3137c6b346c6c6490a9fc310660','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'4aa2df5a5dd91fa092a27657e38a3571','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'ed195af4011f54f48d7c183d6e50758b','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'8aebb1e09cf68992112ec60944134960','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'164828f07f24f9a007fa3afadb026ac9','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'43c4f455b611e2768e7cd6b30efffbaffc03e210e0a07a441f36944ed1718f49');
CREATE TABLE cases (
	number INTEGER NOT NULL, 
	origin VARCHAR, 
	submitter VARCHAR, 
	customer VARCHAR, 
	created_at FLOAT NOT NULL, queue VARCHAR DEFAULT 'default' NOT NULL, routed TEXT, mailbox VARCHAR, owner VARCHAR, snoozed_until FLOAT, waiting_since FLOAT, reply_by FLOAT, urgent BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "cases" VALUES(1,NULL,'sam','dana@example.com',1700000000.0,'default',NULL,NULL,NULL,NULL,1700000000.0,NULL,0);
INSERT INTO "cases" VALUES(2,NULL,NULL,'dana@example.com',1700000000.0,'default',NULL,NULL,NULL,NULL,1700000000.0,NULL,0);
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
INSERT INTO "effects" VALUES('a71e77fc3533fcc81c865044a38ef00f','run_1a2c2c6a6ec8c281a29609c',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('ca676aec09848db2479728045a77be25','run_1a2c2c6a7b445adabfa4e15',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c2c6a6e7ba6951c03fb9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c2c6a6e7ba6951c03fb9',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c2c6a6ec8c281a29609c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c2c6a6ec8c281a29609c',1700000000.0,'request','pay@1','{"request":"req_1a2c2c6a6ed6a84ebfd17d6","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c2c6a6ee847ff384e571',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c2c6a6ee847ff384e571',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c2c6a6ee847ff384e571',1700000000.0,'request','twice@1','{"request":"req_1a2c2c6a6ef32a9131c968a"}');
INSERT INTO "events" VALUES(8,'run_1a2c2c6a6f04d1b17da1c76',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c2c6a6f04d1b17da1c76',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c2c6a6f2f41b29b88dfe","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c2c6a6f4e1e1afcbe47b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c2c6a6f4e1e1afcbe47b',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c2c6a6f4e1e1afcbe47b',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c2c6a74ef6571582e1f1","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c2c6a74fd12a9969624b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c2c6a74fd12a9969624b',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c2c6a7507b5f8b63098a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c2c6a7507b5f8b63098a',1700000000.0,'request','legal@1','{"request":"req_1a2c2c6a7519abfac7af5ff","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c2c6a752bdc7004d4c24',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c2c6a752bdc7004d4c24',1700000000.0,'request','legal@1','{"request":"req_1a2c2c6a753253dcd2782e5"}');
INSERT INTO "events" VALUES(19,'run_1a2c2c6a7543f4d80f9551d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c2c6a7543f4d80f9551d',1700000000.0,'request','legal@1','{"request":"req_1a2c2c6a755c6ca54191d02","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c2c6a7561abe4a8b242b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c2c6a7561abe4a8b242b',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c2c6a7561abe4a8b242b',1700000000.0,'request','legal@1','{"request":"req_1a2c2c6a7582334ab18bbd8","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c2c6a759c718b88a76e3',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c2c6a759c718b88a76e3',1700000000.0,'request','board@1','{"request":"req_1a2c2c6a75a9bc077f60213","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c2c6a75b67792411eb4c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c2c6a75b67792411eb4c',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c2c6a75b67792411eb4c',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c2c6a7640d04bec9e39d","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c2c6a6ee847ff384e571',1700000000.0,'answer','twice@1','{"request":"req_1a2c2c6a6ef32a9131c968a","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c2c6a6ee847ff384e571',1700000000.0,'request','twice@1','{"request":"req_1a2c2c6a7933654be53e8bd"}');
INSERT INTO "events" VALUES(31,'run_1a2c2c6a7561abe4a8b242b',1700000000.0,'answer','legal@1','{"request":"req_1a2c2c6a7582334ab18bbd8","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c2c6a75b67792411eb4c',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c2c6a7977e5bf7a71e87","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c2c6a7507b5f8b63098a',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c2c6a752bdc7004d4c24',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c2c6a7543f4d80f9551d',1700000000.0,'answer','legal@1','{"request":"req_1a2c2c6a755c6ca54191d02","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c2c6a7543f4d80f9551d',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c2c6a7a614fbeac53ec2',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c2c6a7a614fbeac53ec2',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c2c6a7a614fbeac53ec2',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c2c6a7a614fbeac53ec2',1700000000.0,'request','review_reply@1','{"request":"req_1a2c2c6a7ad394ce13a6d82"}');
INSERT INTO "events" VALUES(41,'run_1a2c2c6a7b445adabfa4e15',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c2c6a7c1e68b1a26c31d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c2c6a7cce9dc4cae19fe',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "imports" VALUES(1,'run_1a2c2c6a7aff7a714e80f80',0);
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c2c6a6e7ba6951c03fb9','req_1a2c2c6a6ead1bef5264f08',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c2c6a6ec8c281a29609c','req_1a2c2c6a6ed6a84ebfd17d6',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(3,'card','run_1a2c2c6a6ee847ff384e571','req_1a2c2c6a6ef32a9131c968a',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(4,'card','run_1a2c2c6a6f04d1b17da1c76','req_1a2c2c6a6f2f41b29b88dfe',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(5,'card','run_1a2c2c6a6f4e1e1afcbe47b','req_1a2c2c6a74ef6571582e1f1',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(6,'card','run_1a2c2c6a7507b5f8b63098a','req_1a2c2c6a7519abfac7af5ff',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(7,'card','run_1a2c2c6a752bdc7004d4c24','req_1a2c2c6a753253dcd2782e5',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(8,'card','run_1a2c2c6a7543f4d80f9551d','req_1a2c2c6a755c6ca54191d02',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c2c6a7561abe4a8b242b','req_1a2c2c6a75811d141d71187',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'card','run_1a2c2c6a7561abe4a8b242b','req_1a2c2c6a7582334ab18bbd8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(11,'card','run_1a2c2c6a759c718b88a76e3','req_1a2c2c6a75a9bc077f60213',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(12,'card','run_1a2c2c6a75b67792411eb4c','req_1a2c2c6a7640d04bec9e39d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(13,'card','run_1a2c2c6a6ee847ff384e571','req_1a2c2c6a7933654be53e8bd',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(14,'card','run_1a2c2c6a75b67792411eb4c','req_1a2c2c6a7977e5bf7a71e87',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c2c6a7543f4d80f9551d',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(16,'card','run_1a2c2c6a7a614fbeac53ec2','req_1a2c2c6a7ad394ce13a6d82',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c2c6a7b3dae45472689d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "requests" VALUES('req_1a2c2c6a6ead1bef5264f08','run_1a2c2c6a6e7ba6951c03fb9','run_1a2c2c6a6e7ba6951c03fb9/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a6ed6a84ebfd17d6','run_1a2c2c6a6ec8c281a29609c','run_1a2c2c6a6ec8c281a29609c/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"a71e77fc3533fcc81c865044a38ef00f","about":null}','{"effect":"a71e77fc3533fcc81c865044a38ef00f","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a6ef32a9131c968a','run_1a2c2c6a6ee847ff384e571','run_1a2c2c6a6ee847ff384e571/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a6f2f41b29b88dfe','run_1a2c2c6a6f04d1b17da1c76','run_1a2c2c6a6f04d1b17da1c76/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a74ef6571582e1f1','run_1a2c2c6a6f4e1e1afcbe47b','run_1a2c2c6a6f4e1e1afcbe47b/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a7519abfac7af5ff','run_1a2c2c6a7507b5f8b63098a','run_1a2c2c6a7507b5f8b63098a/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a753253dcd2782e5','run_1a2c2c6a752bdc7004d4c24','run_1a2c2c6a752bdc7004d4c24/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2c2c6a755c6ca54191d02','run_1a2c2c6a7543f4d80f9551d','run_1a2c2c6a7543f4d80f9551d/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a75811d141d71187','run_1a2c2c6a7561abe4a8b242b','run_1a2c2c6a7561abe4a8b242b/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a7582334ab18bbd8','run_1a2c2c6a7561abe4a8b242b','run_1a2c2c6a7561abe4a8b242b/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a75a9bc077f60213','run_1a2c2c6a759c718b88a76e3','run_1a2c2c6a759c718b88a76e3/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a7640d04bec9e39d','run_1a2c2c6a75b67792411eb4c','run_1a2c2c6a75b67792411eb4c/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a7933654be53e8bd','run_1a2c2c6a6ee847ff384e571','run_1a2c2c6a6ee847ff384e571/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a7977e5bf7a71e87','run_1a2c2c6a75b67792411eb4c','run_1a2c2c6a75b67792411eb4c/clerk@1/refund@1',NULL,NULL,'req_1a2c2c6a7640d04bec9e39d',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2c6a7ad394ce13a6d82','run_1a2c2c6a7a614fbeac53ec2','run_1a2c2c6a7a614fbeac53ec2/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2c2c6a7b3dae45472689d',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2c2c6a6e7ba6951c03fb9','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a6ec8c281a29609c','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a6ee847ff384e571','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c2c6a6ef32a9131c968a','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a6f04d1b17da1c76','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a6f4e1e1afcbe47b','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a74fd12a9969624b','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a7507b5f8b63098a','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a752bdc7004d4c24','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2c6a7543f4d80f9551d','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c2c6a755c6ca54191d02','{"legal":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a7561abe4a8b242b','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c2c6a7582334ab18bbd8','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a759c718b88a76e3','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a75b67792411eb4c','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a7a614fbeac53ec2','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2c2c6a7aff7a714e80f80','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}');
INSERT INTO "runs" VALUES('run_1a2c2c6a7b445adabfa4e15','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a7c1e68b1a26c31d','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2c2c6a7cce9dc4cae19fe','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"');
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
INSERT INTO "skipped_mail" VALUES(1,1700000000.0,'list mail','dana@example.com',NULL,'{"digest":"1","complaint":{"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"sender":null,"attachments":[],"facts":[],"cc":["kim@example.com"],"more_cc":0,"forwarder":null,"found_in":null,"note":null,"mixed":false,"candidates":[],"joined_by":null},"original":"The parcel is late","message_id":null,"ancestors":[],"author":null,"failed_authentication":false,"own_text":null,"attached_mails":[],"attachments":[]}',NULL,'default','default');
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
INSERT INTO "steps" VALUES('run_1a2c2c6a6e7ba6951c03fb9/crash@1','run_1a2c2c6a6e7ba6951c03fb9',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a6ec8c281a29609c/pay@1','run_1a2c2c6a6ec8c281a29609c',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a6ee847ff384e571/twice@1','run_1a2c2c6a6ee847ff384e571',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c2c6a7933654be53e8bd',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c2c6a6ef32a9131c968a","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a6f04d1b17da1c76/inner@1','run_1a2c2c6a6f04d1b17da1c76',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a6f04d1b17da1c76/inner@1/legal@1','run_1a2c2c6a6f04d1b17da1c76','run_1a2c2c6a6f04d1b17da1c76/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c2c6a6f2f41b29b88dfe',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a6f04d1b17da1c76/inner@1/both@1','run_1a2c2c6a6f04d1b17da1c76','run_1a2c2c6a6f04d1b17da1c76/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c2c6a6f04d1b17da1c76/inner@1/both@1/finance@1','run_1a2c2c6a6f04d1b17da1c76','run_1a2c2c6a6f04d1b17da1c76/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c2c6a6f4e1e1afcbe47b/cashier@1','run_1a2c2c6a6f4e1e1afcbe47b',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:08:48.514836Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:08:48.515281Z","instructions":null,"kind":"request","run_id":"01a2c2c6-a6f6-70bf-9c3b-b327a6043199","conversation_id":"01a2c2c6-a6f6-70bf-9c3b-b328b3ea5064","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_6a8fe414160b4d268b457670830c54d4","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:08:48.517697Z","request_timestamp":"2026-12-29T17:08:48.517168Z","duration":"PT0.000688S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2c6-a6f6-70bf-9c3b-b327a6043199","conversation_id":"01a2c2c6-a6f6-70bf-9c3b-b328b3ea5064","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_6a8fe414160b4d268b457670830c54d4"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a6f4e1e1afcbe47b/cashier@1/refund@1','run_1a2c2c6a6f4e1e1afcbe47b','run_1a2c2c6a6f4e1e1afcbe47b/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c2c6a74ef6571582e1f1','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2c6a7543f4d80f9551d/legal@1','run_1a2c2c6a7543f4d80f9551d',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c2c6a755c6ca54191d02',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a7561abe4a8b242b/crash@1','run_1a2c2c6a7561abe4a8b242b',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a7561abe4a8b242b/legal@1','run_1a2c2c6a7561abe4a8b242b',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c2c6a7582334ab18bbd8',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a759c718b88a76e3/board@1','run_1a2c2c6a759c718b88a76e3',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c2c6a75a9bc077f60213',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a75b67792411eb4c/clerk@1','run_1a2c2c6a75b67792411eb4c',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:08:48.606630Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:08:48.607003Z","instructions":null,"kind":"request","run_id":"01a2c2c6-a75c-70ff-a748-11e65e76a678","conversation_id":"01a2c2c6-a75c-70ff-a748-11e7e6a3c844","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_6c4695491b124845a8218e2501c73bac","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:08:48.608744Z","request_timestamp":"2026-12-29T17:08:48.608477Z","duration":"PT0.00041S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2c6-a75c-70ff-a748-11e65e76a678","conversation_id":"01a2c2c6-a75c-70ff-a748-11e7e6a3c844","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_6c4695491b124845a8218e2501c73bac"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a75b67792411eb4c/clerk@1/refund@1','run_1a2c2c6a75b67792411eb4c','run_1a2c2c6a75b67792411eb4c/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c2c6a7977e5bf7a71e87','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2c6a7a614fbeac53ec2/review_reply@1','run_1a2c2c6a7a614fbeac53ec2',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c2c6a7ad394ce13a6d82',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c2c6a7b445adabfa4e15/charge@1','run_1a2c2c6a7b445adabfa4e15',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a7c1e68b1a26c31d/ship@1','run_1a2c2c6a7c1e68b1a26c31d',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2c6a7cce9dc4cae19fe/hang@1','run_1a2c2c6a7cce9dc4cae19fe',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c2c6a7b3dae45472689d','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c2c6a6ef32a9131c968a','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c2c6a7582334ab18bbd8','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c2c6a75a9bc077f60213','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c2c6a7977e5bf7a71e87','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c2c6a755c6ca54191d02','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c2c6a7b3dae45472689d','ci','https://hook.invalid/',NULL,0);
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
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2bfe3fb4e65e0a81c8068',NULL,NULL,'system','start','accepted','5466082d8ea2c71bed218118d4657e2597894e485bbb8b3ab9ef44b2674f7df7','abf194019679e33193c1c42dd868753906b82d77fd81e10077a0356d1f04199e');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2bfe3fb4e65e0a81c8068',NULL,NULL,'system','fail','accepted','1f476152fa14828127f9d45c8d360ba701d2a01afa5723ac50ade5671f1bb0aa','115426137167ab0845f49646d613233157251beae580c5f990c5ad3f3a102ed6');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2bfe3fb4e65e0a81c8068','req_1a2bfe3fb528425c0c883e7',NULL,'system','request','accepted','6bd05045754c9cce3ddd7e4e7a25db431cb754fe148087cbaab74101e56959c6','54cc6e7b9538f121adc721e24fba046d8913180020f86c98fdd6e6722714cfc6');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2bfe3fb549d17adbb10a0',NULL,NULL,'system','start','accepted','5ee5a854700e8501d4bbe98c7889f11545b442ad099c8a48e50cbb480a75224a','95e65aba60224c9b7d8965feac5643f887fb5e455c95f9d7ee4b6336fac73905');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2bfe3fb549d17adbb10a0','req_1a2bfe3fb56b783a6f1f1ff',NULL,'system','request','accepted','b06038d63658ad168dd2634fb158ea2b2e0fced86edcb63fbaa94fff000430fa','b2d05f12f42b5184dfe03ba3fd50139bae2f23a6c66dac0ccc6139e2b4897bc7');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2bfe3fb57195476802878',NULL,NULL,'system','start','accepted','ac4ee7b72662edc79fbfbe768ace9af7bdc994d1c200f2b3a1f5d2f00a7d655d','c1e2603216d96c09a01f5cda7df0126083cef8940be5623a28a3a417cbf9e067');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2bfe3fb57195476802878','req_1a2bfe3fb58f88a9348b12d',NULL,'system','request','accepted','556b7a44feee4f3453f30d527cdbf081e3bced05c1b53a602682bbb1d54fb1c1','97b44b0441763253864cbb662091d944168b1350f5a16333898b4807630e88cd');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2bfe3fb59e4fde3fa33be',NULL,NULL,'system','start','accepted','387fdc422c26802dd73b5c0bcd2970f6c25010251d4f9c2a12c84ee3d67e1b29','2f5641e9dd97b75f93c641d2160d7129e3da57e56a27deb200bbda8fb779cb89');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2bfe3fb59e4fde3fa33be','req_1a2bfe3fb5c45196a394d70',NULL,'system','request','accepted','b8dad1a2baf420a77cb70b059824b24bac77dca40057ed3c6c14bb1c6a366cd8','9a7b7f92ac5bdf0e34bd40fc12226c9d92faa988a3c96de69440130f57b46154');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2bfe3fb5d0107f5b56bac',NULL,NULL,'system','start','accepted','0fbb45f31ef4e0ac59376df4234eaaa9400c474e025d787bfc260b645f03166f','5559d5130835047e931c2dcc091029a2c7ddfa232d12529f99417c7d10fd8d76');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2bfe3fb5d0107f5b56bac','req_1a2bfe3fbb5e9e433200055',NULL,'system','request','accepted','a6da2d0a6ccf29944b6451a5a6859d080826e620ddd3d109375b4868be63c784','02f202115718d275535ed160e3d947ace9958a01ca5512a08e7e4967c3f6d653');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2bfe3fbb7141cfbd3569b',NULL,NULL,'system','start','accepted','1010686463b3631745347cf359e0fe78feaa1bd5c25fa55600fb0cd9000e1a3a','97fab844eeb3ee85cc39cfc3095fc54aa240a07b8a27b2ae45ef1a0e53c7b7f3');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2bfe3fbb95938dbf94949',NULL,NULL,'system','start','accepted','d6fe3020ef5efaf7be2aed8beb39d31478651a87972422bcc649edf2ae1a1f2b','7f638afc2402db2511d2e4fe02f5d6de5ee5bd6128f720e894d7eaab22138773');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2bfe3fbb95938dbf94949','req_1a2bfe3fbbaf9e0b6981c79',NULL,'system','request','accepted','e0bef987b5a97adf8d71d4d8ff06b2af348e1c870473f04391c21726c5e2ed38','6252bbcbe86b46d0e04023cec83ad2216f7b2f5abb44e4ab6cf7dc2fd418a4bc');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2bfe3fbba20891a08fbde',NULL,NULL,'system','start','accepted','2b44c7bc0e73e08e394992fa7d6e6c50d8649c1fe5a0f8d0931e84b5bd9b0332','7f263a7a97a5a34cc10f2d0e1d6b63cfccd2df5af63aed4ca4197a64de5bcb97');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2bfe3fbba20891a08fbde','req_1a2bfe3fbbb47679ace41cf',NULL,'system','request','accepted','f1e70d754fc2b5d6c9ffc2c7a371925fd5987114f2f633330a45cfe638bcef9d','c3e8a9c4caf3c0e270631618bed4b46efdc41a1b20bcedb921bbeedffa8fdf06');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2bfe3fbbc43ca1777090b',NULL,NULL,'system','start','accepted','3d317e29c096771f417229653eb58a8cb6a3cb419231bda820fdb010e1f4c7e2','9ddec5a31fff275b8931a0ba017a2bb4d7d17749582dbcf1ad074dba94262989');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2bfe3fbbc43ca1777090b','req_1a2bfe3fbbd8f9b57c4ed46',NULL,'system','request','accepted','bf4fafbd3cc16ae7acea29fa0a15d39eab0c70fda432dd2cac55fbbac2def4af','41e03cfcbd4fe1555196776f141d1cca7bd43075a44b4c7eb94e75d4dbdd7d52');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2bfe3fbbee43e0c5a8aff',NULL,NULL,'system','start','accepted','3149ecc8ecebfa084055115c0c992d1ccc7ec017ef0faa24faa38b8d9e791345','1ba27f77cca0b880ec2b0a5aa870d50b93d3a23ebf70635ae79b8835aa8cc27a');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2bfe3fbbee43e0c5a8aff',NULL,NULL,'system','fail','accepted','715b6e5527c4953b9e0bc2d1e02e485381a0e47d0145efdc1f94b814a1e8ce9e','6e5b6efec59759a66c74407fa6ff4cf19592036536f60ba5d9264902fae64c11');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2bfe3fbbee43e0c5a8aff','req_1a2bfe3fbc04872ffc4fb08',NULL,'system','request','accepted','4cad60ccabeda477e1d2bc30ebeb2e9eaf7a04dcb52e74f7cacfe786bfe54fbf','ca81d5c5e256a3d6926bfffaae58b776b614cb6a0eb935639e3bbc8e3791b7cd');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2bfe3fbbee43e0c5a8aff','req_1a2bfe3fbc0e51ce7759942',NULL,'system','request','accepted','5f75bb2702c75f93e2f11d1d55500424a3fc72c9a720ecbd6fa0dd569689b41c','ef4fea6e5e5e1f99d64780dfdf9862f28abd4f7f946f6892692264e707eca257');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2bfe3fbc11eb3d447071c',NULL,NULL,'system','start','accepted','93dacacaf913fb366d724b8341cfab864fbd7e9752c8bf17278cfce33b01cd2c','0dadf1a3d10578c6e70f7588ed4005f0bb7c542f63d0fd25ff73e8c521e0729c');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2bfe3fbc11eb3d447071c','req_1a2bfe3fbc25b258c8dfe22',NULL,'system','request','accepted','65146e972cfce17626de6a3c74e2ce4e17165ec693ea4b20b562b8bd3a5018da','4da36c53ce51881d20fc2b1bab0ff107484db1bc8a6e05d9812c45b662f2de88');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2bfe3fbc35942a50673fb',NULL,NULL,'system','start','accepted','54403da3d405f37349dcdbea593d7843a62a564bffd8f22aafe488ad7263746c','8fa875b4e13fbecb8caf2d30d32f1820f499ac3affa078b0818eed76c4270fd4');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2bfe3fbc35942a50673fb','req_1a2bfe3fbcfce9bfac173e8',NULL,'system','request','accepted','ad510fd0432d37a74061ce6829e715042c8aee3740b41ab630b5d2f12c428bfb','c2ee8f0cac9d622f4c2ed7c0c1b6a42b0ecf65bfcc6b39a82baf37fccf4848ed');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2bfe3fb57195476802878','req_1a2bfe3fb58f88a9348b12d',NULL,'ana','approve','accepted','89ec28513a05782eb233d5378393a198702be692293d3cbc9888f9f4f039d1fb','0cb1c0269deed3562d5730dab9c73a5024b0f88ecd1fcdb1cdd8603107d63d5c');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2bfe3fb57195476802878','req_1a2bfe3fbfd57cca9c68806',NULL,'system','request','accepted','28f751a3e2d6cae10540dcd654620d8a23697f04075e87d8d3c1657bae850c50','8682bc1daf7f23e2d16831f38707df5704dbda44f0691c1ec8fb2d3229550ef7');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2bfe3fbbee43e0c5a8aff','req_1a2bfe3fbc0e51ce7759942',NULL,'ana','approve','accepted','aa9ea3a9f27061e013b479109d5f384123d50f3f38a988d1e24bfa3c586cf783','b5a182036288fbdcf86b9fd44c97fd4496516ef37fcd19f662768f11b278a54e');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2bfe3fbc11eb3d447071c','req_1a2bfe3fbc25b258c8dfe22',NULL,'ana','approve','accepted','f071d9e6fa37887f124b20b3311af42098520c5448685e37d0ff39eefed40af0','5cb553eaa3a08e204aa88b021fd10437c52b73503c0c28124f2ad80fc056007e');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2bfe3fbc35942a50673fb','req_1a2bfe3fbcfce9bfac173e8',NULL,'ana','edit','accepted','01e136a4e42d687d3d6aac863dc74cda1f46f7d3d320e402ee20d687f582e6f9','d15dfe790b79d20f783c15ec54eae9b0903923c5d8a46df0126ac7e4b80c7568');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2bfe3fbc35942a50673fb','req_1a2bfe3fc029167428605d2',NULL,'system','request','accepted','543def0312a5178250225616fae9d1ed9cfd7b4f4fd15b7cecf4b80bbac38f5f','a8808316a8cf59fbc7dddcc4e9d2263717c6b878f003230fae90ae86812b558e');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2bfe3fbb95938dbf94949',NULL,NULL,'system','cancel','accepted','b5e824fd8c1c6949e8c48858bcd2c0be8c4797be34f14ea08f23d9e99633c9dd','3b9318fea37dd8065228779874c9676cb5be26a72775faeb339f31ed6d61018e');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2bfe3fbba20891a08fbde',NULL,NULL,'system','cancel','accepted','561af3b0f3a06cb8fc0693ecb4a6e074240b053a5c66afa037cbffae4871627d','07b90c30b6b60c36172ca9df04d242418dc6a2c6f7dfe92e7e1efae062655561');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2bfe3fbba20891a08fbde',NULL,NULL,'system','erase','accepted',NULL,'c762e12201fe76c949f1493bb43cebb6812e76ee684364759b54e0a59661abc7');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2bfe3fbbc43ca1777090b','req_1a2bfe3fbbd8f9b57c4ed46',NULL,'ana','approve','accepted','4685c5f4e014508b7921db6a0c82d627147aa78e8fc92a7619dd83747e9194e4','86a2109899bde9ed9213dd9beb2239d29b1cffe9c433e22c5cd1e9e528a66bbf');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2bfe3fbbc43ca1777090b',NULL,NULL,'system','stick','accepted','695daf85518d95f119c58c5c5a09df04ae3eaf0d2fca0fc3f81edf2919df5266','d982c5cbef7f25d2af06547855835d36badbd72536b8dd3823180d6d7d939204');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2bfe3fc14ed735537a00c',NULL,1,'sam','start','accepted','a892b3a74c6e2ea6586e6ebe86430187544682e7d8737bf7a75e4a8406e1a671','5b1be3d8bd6ca7ba6b6dd4f7edf68c602689574d3efbf4d25f021166c2d908b0');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2bfe3fc14ed735537a00c','req_1a2bfe3fc1d88d784f841a0',1,'system','request','accepted','b2fb27371fa8249b813e9da1a9dc75aae8e0bbafe94556a638baea51bc75cd42','8de31659bb3779b08c0e21c6fac75c4e174a62d308a099000a6a5474a845a7fa');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2bfe3fc1fe646f12f4c6e',NULL,2,'system','import','accepted',NULL,'11b0e0862fabe70ab99fa72d0f8ed4cdae937a0ec4b47e5d40f11f5e1fe7f23b');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,'req_1a2bfe3fc1fee8c0db3caaf',NULL,'system','request','accepted','e5a5e77fba67fd89de33373d02e5d9952141a39f4b6b1b84417b802d4adbf45c','d724499f27efb3b501f74adf9409a8da0dfcfd4f07c1f2af3a467a03e41ffa25');
INSERT INTO "audit" VALUES(42,1,1700000000.0,'run_1a2bfe3fc20b0118c312fb0',NULL,NULL,'system','start','accepted','078ef6447eadbf76ccf1fd0f5dec0b010f1a94cfacc0093ef5a4b4e5a4035201','be82b0c54598942e632a8be649301ed7a7f5c4388518a3508eb394534b033f4c');
INSERT INTO "audit" VALUES(43,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'3412904dda997358d6c9dbdd0eb5c77e3ed7f28dde8fc6e1496f9a3d096d191a');
INSERT INTO "audit" VALUES(44,1,1700000000.0,'run_1a2bfe3fc2e4c6dcf36b71a',NULL,NULL,'system','start','accepted','ecb489d0a6001a9c58c4516fea95505e918afa9ada8eb802073fa4058fbf796f','5b8d7c8dad02297a1b08146d31a6e09224a7a47464838553c79552529fbe910a');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2bfe3fc39366da275bd0c',NULL,NULL,'system','start','accepted','14b31f8e828253cdf68f896ea8da22c13f12eac62cbfa3480d858a2164b9f34f','8b085936ffe0eedb8a65cab14bd35ed8ec352256ad0ebba81d2642a4d08e7637');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'39430a94d872c4f8dc66ebf111b65c90','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'f4f8ec2f5804bf9b853c3fc544b4f80e','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'d6ca966da1fafa14a2666560fdae7b24','{"kind":"failure","policy":"(admins)","seal":"98528e3ec48d3b36c1ed24980610fe64"}');
INSERT INTO "audit_details" VALUES(4,'94b95b397c1107f639b0899666f06c06','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'d873c4d51c52b10aeab3faa430c85a8d','{"kind":"effect","policy":"(admins)","seal":"8fb82a1e0f054525a39bbad4bc2cd77f"}');
INSERT INTO "audit_details" VALUES(6,'5feef4a1c489c302bb2a2fcd919d838c','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'ad6659bed003f94f359acf54a91a97a9','{"kind":"confirm","policy":"default","seal":"b6d450bf2106c644ebc2b134ec55d286"}');
INSERT INTO "audit_details" VALUES(8,'f8e248a5660f460381d3802bffafe4bc','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'5590c234fca6467d601a44d38b3bc2cd','{"kind":"plain","policy":"default","seal":"aaff3ce3cdaa02e6be8dee6d5d193ca4"}');
INSERT INTO "audit_details" VALUES(10,'6e33050541e75316f7e6a189a2704ac1','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'116ccc406e4f2fca2ed3552f19706e85','{"kind":"tool","policy":"default","seal":"ae1b4e15175af29ab559c134c0ee6ec1"}');
INSERT INTO "audit_details" VALUES(12,'77a6d4a05b69a305cee42913e7022863','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'72afef50d27a807b8a2b8fbf6b4ad3d2','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'6c614e6c5c96295abe79175038335c6f','{"kind":"plain","policy":"default","seal":"28e56e8d34bf24407046f66525d7afac"}');
INSERT INTO "audit_details" VALUES(17,'25540268afdfe246fd13d5bd932a3c8c','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'9867d81730d8273a56ce3a420645973c','{"kind":"plain","policy":"default","seal":"dd4f72101cf7e8ca92f7840c8917cc97"}');
INSERT INTO "audit_details" VALUES(19,'8122517eda409381bc5d7cb25f51a354','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'ea139b71bb7762c34942969823d6259e','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'50af1bcd51f547dc327adc23546e8037','{"kind":"failure","policy":"(admins)","seal":"2c5630834b96c491517f97889187d365"}');
INSERT INTO "audit_details" VALUES(22,'2ee76e606dfe4f5eb5b99054ad6da569','{"kind":"plain","policy":"default","seal":"1e08256fb8e8fa975841498ca74f1617"}');
INSERT INTO "audit_details" VALUES(23,'9adcdd7b383f6622df36b8f55eadca9f','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'b021a24d7337c2cdc04a3374182c1d96','{"kind":"plain","policy":"pair","quorum":2,"seal":"e292a5e6cc9754489acfb339426729c1"}');
INSERT INTO "audit_details" VALUES(25,'5d7bf5738bf400ee8b27b32982a91c00','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'7d6c51c04650da40d08f8817ce951c47','{"kind":"tool","policy":"pair","quorum":2,"seal":"27d2fa7ccf190ece06596b9aa0477b0a"}');
INSERT INTO "audit_details" VALUES(27,'59b6b36fcf0c2e7eaf4f0346a896f8e1','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'76234347917c45ce6a8b196a7d85c1ca','{"kind":"form","policy":"default","seal":"7c754ac4cc2693429fc3bcabe1f6e52f"}');
INSERT INTO "audit_details" VALUES(29,'0b96dcf410df2e54c3d71d4f9c1a098a','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'c6fa74e038486d1d7c085ffe9da89b6f','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'ab90d3969c5eb6db3eb50500f727dac2','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'6a602c1508a1b0bcd05b9473b87da504','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2bfe3fbcfce9bfac173e8","seal":"4d6d004e26b8c6c9208c3fa167c9fd84","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'241660d31a0997896e65ac52f514d08c','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'0e07b8c1ae6e03f36a495fa19ea58495','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'a2c860e911a04752a63502c7827f7a46','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'254fb0c1c14d15a271a737bdc8cc81cd','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'36ff7b02712f35b8a0ac175031b8b567','{"kind":"draft","policy":"default","seal":"20d48f78dcb49ceb0114383a8a7926c1"}');
INSERT INTO "audit_details" VALUES(41,'5273abc954da8bad51e81f040f7efe7b','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(42,'c30f921c6fc333d26397533e4483a42a','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(44,'14cfd5fb386aee4e7c2d5e2653c4ecd6','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(45,'512010f1ef48f2cc17f8b6360aa516fb','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,45,'8b085936ffe0eedb8a65cab14bd35ed8ec352256ad0ebba81d2642a4d08e7637');
CREATE TABLE cases (
	number INTEGER NOT NULL, 
	origin VARCHAR, 
	submitter VARCHAR, 
	customer VARCHAR, 
	created_at FLOAT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "cases" VALUES(1,NULL,'sam','dana@example.com',1700000000.0);
INSERT INTO "cases" VALUES(2,NULL,NULL,'dana@example.com',1700000000.0);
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
INSERT INTO "effects" VALUES('38edc83160de2a1b49e4130943f38c52','run_1a2bfe3fb549d17adbb10a0',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('913eeec35a857a910ae7c0bdc7cba9c4','run_1a2bfe3fc20b0118c312fb0',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2bfe3fb4e65e0a81c8068',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2bfe3fb4e65e0a81c8068',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2bfe3fb549d17adbb10a0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2bfe3fb549d17adbb10a0',1700000000.0,'request','pay@1','{"request":"req_1a2bfe3fb56b783a6f1f1ff","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2bfe3fb57195476802878',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2bfe3fb57195476802878',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2bfe3fb57195476802878',1700000000.0,'request','twice@1','{"request":"req_1a2bfe3fb58f88a9348b12d"}');
INSERT INTO "events" VALUES(8,'run_1a2bfe3fb59e4fde3fa33be',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2bfe3fb59e4fde3fa33be',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2bfe3fb5c45196a394d70","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2bfe3fb5d0107f5b56bac',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2bfe3fb5d0107f5b56bac',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2bfe3fb5d0107f5b56bac',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2bfe3fbb5e9e433200055","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2bfe3fbb7141cfbd3569b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2bfe3fbb7141cfbd3569b',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2bfe3fbb95938dbf94949',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2bfe3fbb95938dbf94949',1700000000.0,'request','legal@1','{"request":"req_1a2bfe3fbbaf9e0b6981c79","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2bfe3fbba20891a08fbde',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2bfe3fbba20891a08fbde',1700000000.0,'request','legal@1','{"request":"req_1a2bfe3fbbb47679ace41cf"}');
INSERT INTO "events" VALUES(19,'run_1a2bfe3fbbc43ca1777090b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2bfe3fbbc43ca1777090b',1700000000.0,'request','legal@1','{"request":"req_1a2bfe3fbbd8f9b57c4ed46","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2bfe3fbbee43e0c5a8aff',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2bfe3fbbee43e0c5a8aff',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2bfe3fbbee43e0c5a8aff',1700000000.0,'request','legal@1','{"request":"req_1a2bfe3fbc0e51ce7759942","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2bfe3fbc11eb3d447071c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2bfe3fbc11eb3d447071c',1700000000.0,'request','board@1','{"request":"req_1a2bfe3fbc25b258c8dfe22","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2bfe3fbc35942a50673fb',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2bfe3fbc35942a50673fb',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2bfe3fbc35942a50673fb',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2bfe3fbcfce9bfac173e8","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2bfe3fb57195476802878',1700000000.0,'answer','twice@1','{"request":"req_1a2bfe3fb58f88a9348b12d","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2bfe3fb57195476802878',1700000000.0,'request','twice@1','{"request":"req_1a2bfe3fbfd57cca9c68806"}');
INSERT INTO "events" VALUES(31,'run_1a2bfe3fbbee43e0c5a8aff',1700000000.0,'answer','legal@1','{"request":"req_1a2bfe3fbc0e51ce7759942","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2bfe3fbc35942a50673fb',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2bfe3fc029167428605d2","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2bfe3fbb95938dbf94949',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2bfe3fbba20891a08fbde',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2bfe3fbbc43ca1777090b',1700000000.0,'answer','legal@1','{"request":"req_1a2bfe3fbbd8f9b57c4ed46","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2bfe3fbbc43ca1777090b',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2bfe3fc14ed735537a00c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2bfe3fc14ed735537a00c',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2bfe3fc14ed735537a00c',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2bfe3fc14ed735537a00c',1700000000.0,'request','review_reply@1','{"request":"req_1a2bfe3fc1d88d784f841a0"}');
INSERT INTO "events" VALUES(41,'run_1a2bfe3fc20b0118c312fb0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2bfe3fc2e4c6dcf36b71a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2bfe3fc39366da275bd0c',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "imports" VALUES(1,'run_1a2bfe3fc1fe646f12f4c6e',0);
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
CREATE TABLE marks (
	name VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "marks" VALUES('witnessed',1700000000.0,0);
INSERT INTO "marks" VALUES('hold_told',1700000000.0,0);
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2bfe3fb4e65e0a81c8068','req_1a2bfe3fb528425c0c883e7',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2bfe3fb549d17adbb10a0','req_1a2bfe3fb56b783a6f1f1ff',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(3,'card','run_1a2bfe3fb57195476802878','req_1a2bfe3fb58f88a9348b12d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(4,'card','run_1a2bfe3fb59e4fde3fa33be','req_1a2bfe3fb5c45196a394d70',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(5,'card','run_1a2bfe3fb5d0107f5b56bac','req_1a2bfe3fbb5e9e433200055',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(6,'card','run_1a2bfe3fbb95938dbf94949','req_1a2bfe3fbbaf9e0b6981c79',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(7,'card','run_1a2bfe3fbba20891a08fbde','req_1a2bfe3fbbb47679ace41cf',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(8,'card','run_1a2bfe3fbbc43ca1777090b','req_1a2bfe3fbbd8f9b57c4ed46',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2bfe3fbbee43e0c5a8aff','req_1a2bfe3fbc04872ffc4fb08',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'card','run_1a2bfe3fbbee43e0c5a8aff','req_1a2bfe3fbc0e51ce7759942',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(11,'card','run_1a2bfe3fbc11eb3d447071c','req_1a2bfe3fbc25b258c8dfe22',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(12,'card','run_1a2bfe3fbc35942a50673fb','req_1a2bfe3fbcfce9bfac173e8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(13,'card','run_1a2bfe3fb57195476802878','req_1a2bfe3fbfd57cca9c68806',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(14,'card','run_1a2bfe3fbc35942a50673fb','req_1a2bfe3fc029167428605d2',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2bfe3fbbc43ca1777090b',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(16,'card','run_1a2bfe3fc14ed735537a00c','req_1a2bfe3fc1d88d784f841a0',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2bfe3fc1fee8c0db3caaf',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "requests" VALUES('req_1a2bfe3fb528425c0c883e7','run_1a2bfe3fb4e65e0a81c8068','run_1a2bfe3fb4e65e0a81c8068/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fb56b783a6f1f1ff','run_1a2bfe3fb549d17adbb10a0','run_1a2bfe3fb549d17adbb10a0/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"38edc83160de2a1b49e4130943f38c52","about":null}','{"effect":"38edc83160de2a1b49e4130943f38c52","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fb58f88a9348b12d','run_1a2bfe3fb57195476802878','run_1a2bfe3fb57195476802878/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fb5c45196a394d70','run_1a2bfe3fb59e4fde3fa33be','run_1a2bfe3fb59e4fde3fa33be/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fbb5e9e433200055','run_1a2bfe3fb5d0107f5b56bac','run_1a2bfe3fb5d0107f5b56bac/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fbbaf9e0b6981c79','run_1a2bfe3fbb95938dbf94949','run_1a2bfe3fbb95938dbf94949/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fbbb47679ace41cf','run_1a2bfe3fbba20891a08fbde','run_1a2bfe3fbba20891a08fbde/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2bfe3fbbd8f9b57c4ed46','run_1a2bfe3fbbc43ca1777090b','run_1a2bfe3fbbc43ca1777090b/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fbc04872ffc4fb08','run_1a2bfe3fbbee43e0c5a8aff','run_1a2bfe3fbbee43e0c5a8aff/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fbc0e51ce7759942','run_1a2bfe3fbbee43e0c5a8aff','run_1a2bfe3fbbee43e0c5a8aff/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fbc25b258c8dfe22','run_1a2bfe3fbc11eb3d447071c','run_1a2bfe3fbc11eb3d447071c/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fbcfce9bfac173e8','run_1a2bfe3fbc35942a50673fb','run_1a2bfe3fbc35942a50673fb/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fbfd57cca9c68806','run_1a2bfe3fb57195476802878','run_1a2bfe3fb57195476802878/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fc029167428605d2','run_1a2bfe3fbc35942a50673fb','run_1a2bfe3fbc35942a50673fb/clerk@1/refund@1',NULL,NULL,'req_1a2bfe3fbcfce9bfac173e8',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfe3fc1d88d784f841a0','run_1a2bfe3fc14ed735537a00c','run_1a2bfe3fc14ed735537a00c/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2bfe3fc1fee8c0db3caaf',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2bfe3fb4e65e0a81c8068','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fb549d17adbb10a0','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fb57195476802878','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2bfe3fb58f88a9348b12d','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fb59e4fde3fa33be','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fb5d0107f5b56bac','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fbb7141cfbd3569b','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fbb95938dbf94949','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fbba20891a08fbde','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL);
INSERT INTO "runs" VALUES('run_1a2bfe3fbbc43ca1777090b','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2bfe3fbbd8f9b57c4ed46','{"legal":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fbbee43e0c5a8aff','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2bfe3fbc0e51ce7759942','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fbc11eb3d447071c','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fbc35942a50673fb','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fc14ed735537a00c','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2bfe3fc1fe646f12f4c6e','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2bfe3fc20b0118c312fb0','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fc2e4c6dcf36b71a','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfe3fc39366da275bd0c','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"');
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
INSERT INTO "steps" VALUES('run_1a2bfe3fb4e65e0a81c8068/crash@1','run_1a2bfe3fb4e65e0a81c8068',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fb549d17adbb10a0/pay@1','run_1a2bfe3fb549d17adbb10a0',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fb57195476802878/twice@1','run_1a2bfe3fb57195476802878',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2bfe3fbfd57cca9c68806',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2bfe3fb58f88a9348b12d","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fb59e4fde3fa33be/inner@1','run_1a2bfe3fb59e4fde3fa33be',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fb59e4fde3fa33be/inner@1/legal@1','run_1a2bfe3fb59e4fde3fa33be','run_1a2bfe3fb59e4fde3fa33be/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2bfe3fb5c45196a394d70',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fb59e4fde3fa33be/inner@1/both@1','run_1a2bfe3fb59e4fde3fa33be','run_1a2bfe3fb59e4fde3fa33be/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2bfe3fb59e4fde3fa33be/inner@1/both@1/finance@1','run_1a2bfe3fb59e4fde3fa33be','run_1a2bfe3fb59e4fde3fa33be/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2bfe3fb5d0107f5b56bac/cashier@1','run_1a2bfe3fb5d0107f5b56bac',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T03:41:59.022118Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T03:41:59.022595Z","instructions":null,"kind":"request","run_id":"01a2bfe3-fb5f-71ee-b199-b90ed3048220","conversation_id":"01a2bfe3-fb5f-71ee-b199-b90fc60cfd70","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_954e630c4b9d463689d4351be4cfc620","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T03:41:59.025905Z","request_timestamp":"2026-12-29T03:41:59.024861Z","duration":"PT0.001301S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2bfe3-fb5f-71ee-b199-b90ed3048220","conversation_id":"01a2bfe3-fb5f-71ee-b199-b90fc60cfd70","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_954e630c4b9d463689d4351be4cfc620"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fb5d0107f5b56bac/cashier@1/refund@1','run_1a2bfe3fb5d0107f5b56bac','run_1a2bfe3fb5d0107f5b56bac/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2bfe3fbb5e9e433200055','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2bfe3fbbc43ca1777090b/legal@1','run_1a2bfe3fbbc43ca1777090b',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2bfe3fbbd8f9b57c4ed46',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fbbee43e0c5a8aff/crash@1','run_1a2bfe3fbbee43e0c5a8aff',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fbbee43e0c5a8aff/legal@1','run_1a2bfe3fbbee43e0c5a8aff',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2bfe3fbc0e51ce7759942',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fbc11eb3d447071c/board@1','run_1a2bfe3fbc11eb3d447071c',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2bfe3fbc25b258c8dfe22',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fbc35942a50673fb/clerk@1','run_1a2bfe3fbc35942a50673fb',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T03:41:59.111878Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T03:41:59.112258Z","instructions":null,"kind":"request","run_id":"01a2bfe3-fbc5-76a6-8920-a64d22dea650","conversation_id":"01a2bfe3-fbc5-76a6-8920-a64ee6708912","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_cb486b8e9ffc45a09eb65f35cfcdce53","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T03:41:59.114267Z","request_timestamp":"2026-12-29T03:41:59.113831Z","duration":"PT0.000684S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2bfe3-fbc5-76a6-8920-a64d22dea650","conversation_id":"01a2bfe3-fbc5-76a6-8920-a64ee6708912","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_cb486b8e9ffc45a09eb65f35cfcdce53"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fbc35942a50673fb/clerk@1/refund@1','run_1a2bfe3fbc35942a50673fb','run_1a2bfe3fbc35942a50673fb/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2bfe3fc029167428605d2','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2bfe3fc14ed735537a00c/review_reply@1','run_1a2bfe3fc14ed735537a00c',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2bfe3fc1d88d784f841a0',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2bfe3fc20b0118c312fb0/charge@1','run_1a2bfe3fc20b0118c312fb0',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fc2e4c6dcf36b71a/ship@1','run_1a2bfe3fc2e4c6dcf36b71a',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfe3fc39366da275bd0c/hang@1','run_1a2bfe3fc39366da275bd0c',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2bfe3fc1fee8c0db3caaf','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2bfe3fb58f88a9348b12d','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2bfe3fbc0e51ce7759942','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2bfe3fbc25b258c8dfe22','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2bfe3fc029167428605d2','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2bfe3fbbd8f9b57c4ed46','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2bfe3fc1fee8c0db3caaf','ci','https://hook.invalid/',NULL,0);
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
COMMIT;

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
INSERT INTO "admissions" VALUES(1,'run_1a2c2f989ca66defd8fb779','default','sam',0,0,1000000000000.0,1700000000.0,1,1700000000.0);
INSERT INTO "admissions" VALUES(2,'run_1a2c2f989fe46c65511ea9c','default','(imports)',1,0,1000000000000.0,1700000000.0,0,NULL);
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c2f987f80a30ad423197',NULL,NULL,'system','start','accepted','9beaada259db248c11c8ff585b99bf116fc2a247e396b65fb2466da8987974cc','95cba3679aea422672e3d6ad9d63b95a3860dd4af5e4a98e8f11c850c6069b08');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c2f987f80a30ad423197',NULL,NULL,'system','fail','accepted','f645c3a0d3411bf2568cf878461233ded7018aac90ceb369c19068c08a1dbecb','3078c24174f9ed3c0b1920d590f526aae3dad9c5b0aed2a94c9b0fb7530e6269');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c2f987f80a30ad423197','req_1a2c2f987fe2f4fe9ecf24d',NULL,'system','request','accepted','5e35063894cfb490c21bf2ea3c3b820421ad4546343ce12fdb905bea8145726f','3fd8e57cd90aea569c13b4de1e274381980b859da32de95d23424a74c3a2787a');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c2f988039670b5ece956',NULL,NULL,'system','start','accepted','eac38859f03a7fd6d997928d261d549b8b62b07db38ab2f091dfd1f0b9386e5f','577982f8d042eea6462bf0181b251b79e1afacaee2aa4118a4357a529a26fec1');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c2f988039670b5ece956','req_1a2c2f9880774df41307c24',NULL,'system','request','accepted','06a0323eea49bd29c161a2e37362592fb602b54759c2cbdf5708df00c8d4d09f','7ded1c84c9b227b8ab29373c68c5077403476ab4ba1172e281a122962f07e0ae');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c2f98809fb5b51f11044',NULL,NULL,'system','start','accepted','daf7045e8794643facec253bf1fc5fcad1761c0decaa8d810c85d816970af56d','3104adfdc3c8fe3e4e195a6b53b58fdf7cc54f5b43789ec662d2542c52a70bbc');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c2f98809fb5b51f11044','req_1a2c2f9880c216510a06c72',NULL,'system','request','accepted','ccaff12764c04e433013d25e6c8d51d3d09e6040e104541044f184110f8b55ba','d78eec20edf84b06e15a60ff79406b62fc6532744ee4fc5cf4bb09dc8699b8f5');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c2f9880dc52de261fdd0',NULL,NULL,'system','start','accepted','1331bd3e4b2d96133928b1d48e7c5cd19fa4f68ee96c1169aa735b28e05b65b7','da8b157302a8f53fdc27a0a8aa86581b8d79afe3e8d030ff700f68517967ee9c');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c2f9880dc52de261fdd0','req_1a2c2f9881406773c3b00e8',NULL,'system','request','accepted','fb1ea599edfa785e800faece7a2371d02489b04340854c5967b690a2b35415c4','6e20107e8524d7a08bb428291ddcb699e3b8c24ef4b9af791c9d16691c9a8983');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c2f9881885bfa757191a',NULL,NULL,'system','start','accepted','e18cabe12d328c8e187867b656a970c8356380aa36d844b65ce32b6f12dc8f35','68fc808419fcb4d101e5b1af2b84cf49b3eccd7432ec7e1bf50e65d88a5d9d3a');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c2f9881885bfa757191a','req_1a2c2f988d6be435bf6c85b',NULL,'system','request','accepted','1aab2dbc1adebe118ba20bc98c67d977b359b04b6538c3ada511b2ee7a1212c8','579036d82b7bf61905a13c1db1a60fe3154bfe66e792c48c63238dbde2be9e95');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c2f988d95d7b2e78c626',NULL,NULL,'system','start','accepted','65d2affad2cf20f8ff2a2c22db79720004228858d6f3700eb280ca0723dc74ad','1f84fec6dc516f7a18cb5505c6da239359a2449ea1bce15a9c74087e55518620');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c2f988dd4bd1b9fc3a39',NULL,NULL,'system','start','accepted','92fef594773fa82e54cf62183d7f41d51c3cc3d0b238ce4e00547ea4fe540b47','595bf678ca4f32b60381e48ecd909c4e845bc72bc242c37695c7bcdc27fd3dfe');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c2f988dd4bd1b9fc3a39','req_1a2c2f988e0d9b49d110ba4',NULL,'system','request','accepted','1990c0fe303f1f55e0f5950f77d85fc38e508a9af04d17f09eee9dfbee3e52b1','eb7f9af4a72fe5f4de56ffba3a6218a9a6b1d7d35ed092f268beadf83e664c9d');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c2f988e3bd3bf34cb4f8',NULL,NULL,'system','start','accepted','d122be1c9656782cce8bde3f00fd9ae1af154cd2a8ddc30bf19530fc55ba5e03','392665070aeb510f80b57373c886b19ff475c929c43e8589841e2e69f6257760');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c2f988e3bd3bf34cb4f8','req_1a2c2f988e595be294d6944',NULL,'system','request','accepted','35d51aa7fc04c8389350ad4afd2552f31ecbb1e8ee4f46e69fef789edf276d91','a0f67a7685b4a0de82b715ebe387572bd237f011b5ecd2657cd1543ada38cfe8');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c2f988e77c298334f4bf',NULL,NULL,'system','start','accepted','f16ebd0fd1644ad0928d19881d4afdb57efa6228664be8dfa08bd128e56a7120','db4a39555eeaa46acebc143f98341b3666d6b940d6f7f914b70197cbb9cca1cf');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c2f988e77c298334f4bf','req_1a2c2f988ee28427fd551be',NULL,'system','request','accepted','b3ea88677aa6607c93529cbb821ad9275a814c5be21e058c5018b046e399fd31','a939ba4983f17edc9128d6f44ec40d869a2296c0b41ff645d27f59ad30037008');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c2f988f1defe6697562b',NULL,NULL,'system','start','accepted','b8635bb9ec7513947c41eabd58b59a966e11c274bb5ffa28c00c27689d63fdf7','e8120be3aa2a0d995b625da15993932441ea8a62f05dcbd01cd28165f103170f');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c2f988f1defe6697562b',NULL,NULL,'system','fail','accepted','4e5f4aeccc0085941b70f331665eb5989951937ad8a1eb73e952ea66df80757a','f7f4ff218d77292daad65f1abb9f493280c862cf714239db227d1a8e113d0d91');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c2f988f1defe6697562b','req_1a2c2f988f39ab2787b1002',NULL,'system','request','accepted','63b86aeb9c769d0a54306428643c33e8a6ceb02ffe84d651e7ee4f2133640950','ca5c15099226df40e7957c4f3da47310a08295536f92d7f923958c88425224dc');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c2f988f1defe6697562b','req_1a2c2f988f3e3f6aafe500a',NULL,'system','request','accepted','535a3350c3d898aed348fe300a5c3dd67d6e4693b4013a5081205edfdd0ac5e4','9366bc90883c7060d6b36663d1e4e855be64bf7e0a6a5144bd2ebc86a6b5cfc2');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c2f988fae27649437dba',NULL,NULL,'system','start','accepted','0ddb1632b6860c1e7fdeba2edd56289bdae0be5916305b3aef651e6b58f505c0','33a586b372e041f8ad388d5243794bfa57126143db1d205c1677a442fe4de2c2');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c2f988fae27649437dba','req_1a2c2f989095dad80265452',NULL,'system','request','accepted','2801aadb0c12b1b714af9ccbb980125ec92ff1465368a49d18ce2424d1304fd9','c030b8c9f3f333d423cf1b1d40ad7487ebf017fbdb78a189b04680f189b298be');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c2f98912d4093f4777bf',NULL,NULL,'system','start','accepted','8d5d4cf0a8ca23bda295b42545e7307f94d683137ec90ca1ada9606d7eba8a56','8946e78a2358ff9ccd2321bf2fb8e3adbf0b64a2bfff34153597852a426283f2');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c2f98912d4093f4777bf','req_1a2c2f9893ac5367003e97b',NULL,'system','request','accepted','5a856c9fde45f4cf998ef639b89e719834606a620b3a66414b9a89e67d9c2db9','a7a5df43d497cb9bee9e1bc3a5f8d7afa0c68f0a778b702be539aa93471665f3');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c2f98809fb5b51f11044','req_1a2c2f9880c216510a06c72',NULL,'ana','approve','accepted','35d7ebb1bf67968c14eed6640a44f65fd3eebac16210156db566211b5eee347c','00998c59a9ec48654a9909d5ac94adf9f5082c16733ace4993d46c46e66649dd');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c2f98809fb5b51f11044','req_1a2c2f9899cfd73279b8d61',NULL,'system','request','accepted','c16b939d16a5962ceb9b7c11f96c5b7ef0aeb49aab4e607a42ff1842dd5a4a45','02ea6d367a13f5ae138ed6c0f1ef596e3a9cf249ba3623fd08a35f7d357d0f24');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c2f988f1defe6697562b','req_1a2c2f988f3e3f6aafe500a',NULL,'ana','approve','accepted','2acd2a69f7489e6628a3dd7116d2d0bba75ca705c4d6bac390e07d99bb824c98','d43b575aa7e42462dde5ce7a6a0c48d69a0c539611494c04f4f1a397ae57328d');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c2f988fae27649437dba','req_1a2c2f989095dad80265452',NULL,'ana','approve','accepted','f0b10e5ab8c630fba02bc01c38ff20afccf70e5ea66aa1a4a807ece457c6ae65','662b843215c0600d6dea306ddd9f63e175789340b66b5214673bc0b8c31f715c');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c2f98912d4093f4777bf','req_1a2c2f9893ac5367003e97b',NULL,'ana','edit','accepted','5c8be6b500baf4d1af2600666576fb4f525bb693eb6e0dc1b4290f435f0b6ee6','03fe729154b4f62e3a1a05e5146cf9fb000e8081d9a300eca13022f2ab883308');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c2f98912d4093f4777bf','req_1a2c2f989a6ef2aa3371b99',NULL,'system','request','accepted','698cb4bdd098cc34c30d6e2cd2cb08c569b2c895b321f9ea5dad7e36299927ee','966a3972c41a2ae91af9648d0223e2dc1daefb679746a2540507be83be733ac3');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c2f988dd4bd1b9fc3a39',NULL,NULL,'system','cancel','accepted','cdc005fe528edac276a1146067914079cfa9e77e2a393a2b1ed1ccc628072733','072d41e436ad8377e43221fd5496ee61aa06f6116955790a3ba7dc21488c3df0');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c2f988e3bd3bf34cb4f8',NULL,NULL,'system','cancel','accepted','6cea60965bb6087999b01620b1461fc2d372070e3e82f07fecf241acbc718234','488124a1a0c10ac74eac9568f5b30cf8bd961405117bd7cff14286dd61ae668f');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c2f988e3bd3bf34cb4f8',NULL,NULL,'system','erase','accepted',NULL,'22fe63398d221681a02d335b80a5437a9a44bebbf053688373a2774d0e177937');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c2f988e77c298334f4bf','req_1a2c2f988ee28427fd551be',NULL,'ana','approve','accepted','eb23cdb828847a03b480f14124f1df3d7e26c2f1c6226a4e7c2cebba0b438eda','85339016cd99b2bb4425b7606e9ec848fcd0bd01ae6586f76abf88cecdf6e1ad');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c2f988e77c298334f4bf',NULL,NULL,'system','stick','accepted','1fef6a6b2bed9329a82d93bf24ddfb9c3b88c88fce5d886d12b3360a88e6e9d2','5553aa6114f10eef069bb0079c3e8ac2ce56e05bb6104b9bc5b262d5c1658c4e');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c2f989ca66defd8fb779',NULL,1,'sam','start','accepted','07a7b8e71d512e7b4916f88b0eaf99d1654167307ebdedac607ea2d74cf4b7e5','f9fdd540224b7431271a406c89d33730cdd178532fa547e833e09ebb3cd27d75');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c2f989ca66defd8fb779','req_1a2c2f989fa6250f8c87a23',1,'system','request','accepted','c95747e87f6018af913304d376809d5ce98e73a14dc6a31f3c35ecf977f91b9f','13f599e864a53becb7fef1ed400dcc5c08fe9404de6c567a39e7e21782697b5d');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c2f989fe46c65511ea9c',NULL,2,'system','import','accepted',NULL,'7a3493b4cba1f6953a74e13907b682a4d3e1914ab88c41b2b8d6e5614ee57ef3');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','d4677addf9d8b70d52c01467db8eeedaac4350b2585207c2a02c468fc234bd02','b86418bd05e72f8ca934a939c452ef15cf3622a820d3c3f589a6563989e88d96');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c2f98a07cb9745c62326',NULL,'system','request','accepted','63668107ef2e2a8711b0f08673988cd1f09fc507de64fc644f6fdb164600a6ef','0a4a208306d1d285390868c14318f7d710e0a8c6fb2a930a2935c88e3a2177f5');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c2f98a0e6fc880d03b3a',NULL,NULL,'system','start','accepted','28f2431902a14a1c29a3497f5ea2a248783fef9da670bc72ff64ad6b7a742967','df73a69b039bf9fb1ab203d7f218c066e6deaf6217151980c50f683d42d15b22');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'d7d19da231c53d1c64edbfed53c2aeaaef11713f6cb7bf3e91133e95b45cf5b7');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c2f98a2175649dbe1045',NULL,NULL,'system','start','accepted','b55446dc2fdfa819acc99a409bfc05a4952b42f639d56017e63d633583c6d983','408b1b906046a8afd7e6f04d6df4d660d1bf6b4dcffc035278e28d28298c5cc0');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c2f98a2e42b0f60cad98',NULL,NULL,'system','start','accepted','7c727e7f1b02f69940515142bd174b10a3f57ce384b41491392df469c08eb222','dee6af5eca0381dc0ea30dbb5d1ebe0390aa249076773c918934499086f742d7');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'da5cd424c227e7bfcc63f3dfb063b360','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'ac902f66a2ff340e7581a8809191f64f','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'4759070808c3b5dd0e79b6ae377f398d','{"kind":"failure","policy":"(admins)","seal":"59695d2bd1e594d2dfb45fedc7ed771c"}');
INSERT INTO "audit_details" VALUES(4,'b58c8e4a80725600f2cf5412705344ec','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'228204739b542d8b4b7c0d93a1fd479a','{"kind":"effect","policy":"(admins)","seal":"02ad4cdabb83eca65e8c7e4f4ef9ee4d"}');
INSERT INTO "audit_details" VALUES(6,'32108be33f4f255c38913d888bae412f','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'ee00e22b8f78df1bdb1530f26c7fdcb8','{"kind":"confirm","policy":"default","seal":"45b3d4133c4ad4497ef61d820e640b44"}');
INSERT INTO "audit_details" VALUES(8,'643b0606e2624e8cedb8b2848c7cf989','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'d9ec9a49935817ffe1a7dd4636946564','{"kind":"plain","policy":"default","seal":"02a8cd392b61a3517856b1d3adddb416"}');
INSERT INTO "audit_details" VALUES(10,'88701d89a03f3a234a03a7b4e899b106','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'d1180d37a79fab40d8f99b888e7890be','{"kind":"tool","policy":"default","seal":"d63dd3594cddd5219f4df9d4ec12e25a"}');
INSERT INTO "audit_details" VALUES(12,'5c7b7cab2bd3479cbd4c8617891f30d2','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'2cb45e48497f95707aa7fdbb617ad521','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'78a318e1ff1b51c69c487b77c3ef58dc','{"kind":"plain","policy":"default","seal":"c715473e63874f350ff0d22a6ee75b59"}');
INSERT INTO "audit_details" VALUES(17,'7c4a7b397ed2f01ac00f94a2975ddf48','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'7b8e6dd82c213b8e7055a09029a135f6','{"kind":"plain","policy":"default","seal":"c2aa67a3177a3182cf26c9eb211e02fc"}');
INSERT INTO "audit_details" VALUES(19,'0a379452e1ee8f920ede346c5b8a548e','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'15cd78d4671de5ac629e279affee0e48','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'aa48386e22a5d1248b6e5bdfdb447f70','{"kind":"failure","policy":"(admins)","seal":"a6c8c8aa9eb7693bf7a0c0ecb828938a"}');
INSERT INTO "audit_details" VALUES(22,'b3c7764c1ab236c600fe75dda7a77664','{"kind":"plain","policy":"default","seal":"d55b40288a3f93f3059deb149a8a7922"}');
INSERT INTO "audit_details" VALUES(23,'7077b58a6df3b27f89f66186234dfb29','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'fadf302bee8139995f03625d8018b39a','{"kind":"plain","policy":"pair","quorum":2,"seal":"4b29775dd0a000cb3c8c0ae1a77cf89a"}');
INSERT INTO "audit_details" VALUES(25,'ab4f320b715c065ac6eb4d246882bc78','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'f05fe5493b5df85805487edb4033ebce','{"kind":"tool","policy":"pair","quorum":2,"seal":"367f0bf4bf91d63b4c15ae6da026a664"}');
INSERT INTO "audit_details" VALUES(27,'2f263c06501d042d93fdc4ae1bf37bbf','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'1a1f90273a00e30a7c89e91ee69bb0c6','{"kind":"form","policy":"default","seal":"ffc6ded5ae49d8d2b698c58b24f76eeb"}');
INSERT INTO "audit_details" VALUES(29,'c98c2e6f3268d7ec76c35cbea3dd8466','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'f684f8263cf4867686439f1d88c7e728','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'deaa391bf98bcda384f5002b8d8b25b7','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'c32bbdd82e661878f41631797f208895','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c2f9893ac5367003e97b","seal":"40663f6598e97a1f513a3cba83c06226","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'46d8702e0d3667815ec00370b504554d','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'da63201e5eb8437ecc4f69ebabbd1480','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'38a12c3d367cbcf53d9635accdc50d9b','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'3e9350b04f59ed4cb7a677cb1bd1b5cd','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'1960d75fa57430eb4203dccafba81a50','{"kind":"draft","policy":"default","seal":"b6d52c8d18d80eea74974c5e7dbfa64f"}');
INSERT INTO "audit_details" VALUES(41,'204252847b5360e676e539d96c0d8ec6','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'b2cc754d6780751a52089c001c2073ac','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'fde0260a385253c5b3332b82ed7e49eb','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'830fe7d54156633f3973873dffc45d4c','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'05bdbf241b98edbb5ae7b1942b1c6892','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'dee6af5eca0381dc0ea30dbb5d1ebe0390aa249076773c918934499086f742d7');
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
INSERT INTO "effects" VALUES('39fa6f6bf4cffd029f9c21cae05e4ef8','run_1a2c2f988039670b5ece956',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('3b5a690f7c2bfbc5516247f57a87ab89','run_1a2c2f98a0e6fc880d03b3a',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c2f987f80a30ad423197',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c2f987f80a30ad423197',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c2f988039670b5ece956',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c2f988039670b5ece956',1700000000.0,'request','pay@1','{"request":"req_1a2c2f9880774df41307c24","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c2f98809fb5b51f11044',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c2f98809fb5b51f11044',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c2f98809fb5b51f11044',1700000000.0,'request','twice@1','{"request":"req_1a2c2f9880c216510a06c72"}');
INSERT INTO "events" VALUES(8,'run_1a2c2f9880dc52de261fdd0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c2f9880dc52de261fdd0',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c2f9881406773c3b00e8","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c2f9881885bfa757191a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c2f9881885bfa757191a',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c2f9881885bfa757191a',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c2f988d6be435bf6c85b","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c2f988d95d7b2e78c626',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c2f988d95d7b2e78c626',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c2f988dd4bd1b9fc3a39',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c2f988dd4bd1b9fc3a39',1700000000.0,'request','legal@1','{"request":"req_1a2c2f988e0d9b49d110ba4","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c2f988e3bd3bf34cb4f8',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c2f988e3bd3bf34cb4f8',1700000000.0,'request','legal@1','{"request":"req_1a2c2f988e595be294d6944"}');
INSERT INTO "events" VALUES(19,'run_1a2c2f988e77c298334f4bf',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c2f988e77c298334f4bf',1700000000.0,'request','legal@1','{"request":"req_1a2c2f988ee28427fd551be","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c2f988f1defe6697562b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c2f988f1defe6697562b',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c2f988f1defe6697562b',1700000000.0,'request','legal@1','{"request":"req_1a2c2f988f3e3f6aafe500a","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c2f988fae27649437dba',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c2f988fae27649437dba',1700000000.0,'request','board@1','{"request":"req_1a2c2f989095dad80265452","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c2f98912d4093f4777bf',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c2f98912d4093f4777bf',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c2f98912d4093f4777bf',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c2f9893ac5367003e97b","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c2f98809fb5b51f11044',1700000000.0,'answer','twice@1','{"request":"req_1a2c2f9880c216510a06c72","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c2f98809fb5b51f11044',1700000000.0,'request','twice@1','{"request":"req_1a2c2f9899cfd73279b8d61"}');
INSERT INTO "events" VALUES(31,'run_1a2c2f988f1defe6697562b',1700000000.0,'answer','legal@1','{"request":"req_1a2c2f988f3e3f6aafe500a","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c2f98912d4093f4777bf',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c2f989a6ef2aa3371b99","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c2f988dd4bd1b9fc3a39',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c2f988e3bd3bf34cb4f8',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c2f988e77c298334f4bf',1700000000.0,'answer','legal@1','{"request":"req_1a2c2f988ee28427fd551be","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c2f988e77c298334f4bf',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c2f989ca66defd8fb779',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c2f989ca66defd8fb779',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c2f989ca66defd8fb779',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c2f989ca66defd8fb779',1700000000.0,'request','review_reply@1','{"request":"req_1a2c2f989fa6250f8c87a23"}');
INSERT INTO "events" VALUES(41,'run_1a2c2f98a0e6fc880d03b3a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c2f98a2175649dbe1045',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c2f98a2e42b0f60cad98',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c2f987f80a30ad423197','req_1a2c2f987fe2f4fe9ecf24d',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c2f988039670b5ece956','req_1a2c2f9880774df41307c24',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2c2f98809fb5b51f11044','req_1a2c2f9880c216510a06c72',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2c2f9880dc52de261fdd0','req_1a2c2f9881406773c3b00e8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2c2f9881885bfa757191a','req_1a2c2f988d6be435bf6c85b',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2c2f988dd4bd1b9fc3a39','req_1a2c2f988e0d9b49d110ba4',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2c2f988e3bd3bf34cb4f8','req_1a2c2f988e595be294d6944',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2c2f988e77c298334f4bf','req_1a2c2f988ee28427fd551be',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c2f988f1defe6697562b','req_1a2c2f988f39ab2787b1002',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2c2f988f1defe6697562b','req_1a2c2f988f3e3f6aafe500a',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2c2f988fae27649437dba','req_1a2c2f989095dad80265452',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2c2f98912d4093f4777bf','req_1a2c2f9893ac5367003e97b',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2c2f98809fb5b51f11044','req_1a2c2f9899cfd73279b8d61',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2c2f98912d4093f4777bf','req_1a2c2f989a6ef2aa3371b99',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c2f988e77c298334f4bf',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2c2f989ca66defd8fb779','req_1a2c2f989fa6250f8c87a23',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c2f98a07cb9745c62326',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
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
	details TEXT, visit INTEGER, recipient VARCHAR, erased BOOLEAN DEFAULT 0 NOT NULL, rank INTEGER DEFAULT '1' NOT NULL, reply_by FLOAT DEFAULT '1000000000000' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "requests" VALUES('req_1a2c2f987fe2f4fe9ecf24d','run_1a2c2f987f80a30ad423197','run_1a2c2f987f80a30ad423197/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f9880774df41307c24','run_1a2c2f988039670b5ece956','run_1a2c2f988039670b5ece956/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"39fa6f6bf4cffd029f9c21cae05e4ef8","about":null}','{"effect":"39fa6f6bf4cffd029f9c21cae05e4ef8","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f9880c216510a06c72','run_1a2c2f98809fb5b51f11044','run_1a2c2f98809fb5b51f11044/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f9881406773c3b00e8','run_1a2c2f9880dc52de261fdd0','run_1a2c2f9880dc52de261fdd0/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f988d6be435bf6c85b','run_1a2c2f9881885bfa757191a','run_1a2c2f9881885bfa757191a/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f988e0d9b49d110ba4','run_1a2c2f988dd4bd1b9fc3a39','run_1a2c2f988dd4bd1b9fc3a39/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f988e595be294d6944','run_1a2c2f988e3bd3bf34cb4f8','run_1a2c2f988e3bd3bf34cb4f8/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f988ee28427fd551be','run_1a2c2f988e77c298334f4bf','run_1a2c2f988e77c298334f4bf/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f988f39ab2787b1002','run_1a2c2f988f1defe6697562b','run_1a2c2f988f1defe6697562b/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f988f3e3f6aafe500a','run_1a2c2f988f1defe6697562b','run_1a2c2f988f1defe6697562b/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f989095dad80265452','run_1a2c2f988fae27649437dba','run_1a2c2f988fae27649437dba/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f9893ac5367003e97b','run_1a2c2f98912d4093f4777bf','run_1a2c2f98912d4093f4777bf/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f9899cfd73279b8d61','run_1a2c2f98809fb5b51f11044','run_1a2c2f98809fb5b51f11044/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f989a6ef2aa3371b99','run_1a2c2f98912d4093f4777bf','run_1a2c2f98912d4093f4777bf/clerk@1/refund@1',NULL,NULL,'req_1a2c2f9893ac5367003e97b',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f989fa6250f8c87a23','run_1a2c2f989ca66defd8fb779','run_1a2c2f989ca66defd8fb779/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null,"mailbox":"default","sender":null}',1,'dana@example.com',0,2,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c2f98a07cb9745c62326',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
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
INSERT INTO "runs" VALUES('run_1a2c2f987f80a30ad423197','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f988039670b5ece956','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f98809fb5b51f11044','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c2f9880c216510a06c72','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f9880dc52de261fdd0','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f9881885bfa757191a','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f988d95d7b2e78c626','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f988dd4bd1b9fc3a39','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f988e3bd3bf34cb4f8','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL);
INSERT INTO "runs" VALUES('run_1a2c2f988e77c298334f4bf','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c2f988ee28427fd551be','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f988f1defe6697562b','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c2f988f3e3f6aafe500a','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f988fae27649437dba','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f98912d4093f4777bf','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f989ca66defd8fb779','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f989fe46c65511ea9c','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f98a0e6fc880d03b3a','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f98a2175649dbe1045','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2f98a2e42b0f60cad98','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL);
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
INSERT INTO "steps" VALUES('run_1a2c2f987f80a30ad423197/crash@1','run_1a2c2f987f80a30ad423197',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f988039670b5ece956/pay@1','run_1a2c2f988039670b5ece956',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f98809fb5b51f11044/twice@1','run_1a2c2f98809fb5b51f11044',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c2f9899cfd73279b8d61',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c2f9880c216510a06c72","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f9880dc52de261fdd0/inner@1','run_1a2c2f9880dc52de261fdd0',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f9880dc52de261fdd0/inner@1/legal@1','run_1a2c2f9880dc52de261fdd0','run_1a2c2f9880dc52de261fdd0/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c2f9881406773c3b00e8',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f9880dc52de261fdd0/inner@1/both@1','run_1a2c2f9880dc52de261fdd0','run_1a2c2f9880dc52de261fdd0/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c2f9880dc52de261fdd0/inner@1/both@1/finance@1','run_1a2c2f9880dc52de261fdd0','run_1a2c2f9880dc52de261fdd0/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c2f9881885bfa757191a/cashier@1','run_1a2c2f9881885bfa757191a',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T18:04:22.968033Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T18:04:22.968592Z","instructions":null,"kind":"request","run_id":"01a2c2f9-881c-771a-9eba-63fd1cba7d16","conversation_id":"01a2c2f9-881c-771a-9eba-63febe94ef3a","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_6e116092d6104be5864ddc3a55b8c129","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T18:04:22.973788Z","request_timestamp":"2026-12-29T18:04:22.971049Z","duration":"PT0.002926S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2f9-881c-771a-9eba-63fd1cba7d16","conversation_id":"01a2c2f9-881c-771a-9eba-63febe94ef3a","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_6e116092d6104be5864ddc3a55b8c129"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f9881885bfa757191a/cashier@1/refund@1','run_1a2c2f9881885bfa757191a','run_1a2c2f9881885bfa757191a/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c2f988d6be435bf6c85b','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2f988e77c298334f4bf/legal@1','run_1a2c2f988e77c298334f4bf',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c2f988ee28427fd551be',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f988f1defe6697562b/crash@1','run_1a2c2f988f1defe6697562b',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f988f1defe6697562b/legal@1','run_1a2c2f988f1defe6697562b',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c2f988f3e3f6aafe500a',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f988fae27649437dba/board@1','run_1a2c2f988fae27649437dba',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c2f989095dad80265452',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f98912d4093f4777bf/clerk@1','run_1a2c2f98912d4093f4777bf',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T18:04:23.204629Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T18:04:23.205051Z","instructions":null,"kind":"request","run_id":"01a2c2f9-891a-7232-8320-323c7bdff37a","conversation_id":"01a2c2f9-891a-7232-8320-323d96e78d42","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_68f549a72086494f9d4e830573a80271","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T18:04:23.215383Z","request_timestamp":"2026-12-29T18:04:23.214963Z","duration":"PT0.000743S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2f9-891a-7232-8320-323c7bdff37a","conversation_id":"01a2c2f9-891a-7232-8320-323d96e78d42","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_68f549a72086494f9d4e830573a80271"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f98912d4093f4777bf/clerk@1/refund@1','run_1a2c2f98912d4093f4777bf','run_1a2c2f98912d4093f4777bf/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c2f989a6ef2aa3371b99','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2f989ca66defd8fb779/review_reply@1','run_1a2c2f989ca66defd8fb779',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c2f989fa6250f8c87a23',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c2f98a0e6fc880d03b3a/charge@1','run_1a2c2f98a0e6fc880d03b3a',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f98a2175649dbe1045/ship@1','run_1a2c2f98a2175649dbe1045',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2f98a2e42b0f60cad98/hang@1','run_1a2c2f98a2e42b0f60cad98',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c2f98a07cb9745c62326','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c2f9880c216510a06c72','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c2f988f3e3f6aafe500a','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c2f989095dad80265452','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c2f989a6ef2aa3371b99','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c2f988ee28427fd551be','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c2f98a07cb9745c62326','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_case_words_case_number ON case_words (case_number);
CREATE INDEX ix_cases_flagged_at ON cases (flagged_at) WHERE flagged_at IS NOT NULL;
CREATE INDEX ix_cases_check_at ON cases (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_replies_case_number ON replies (case_number);
CREATE INDEX ix_requests_step_id ON requests (step_id) WHERE receipt = 'passed_on';
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');

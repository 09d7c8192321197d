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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2ae462e9edad1ba72d271',NULL,NULL,'system','start','accepted','8faff82b1d4de8fb6b4dc5349117e00ec7eda154fcb9d745800c0b794da7ee2a','eb0e07627e721e2a100cd015edb4433c9d3115abd2fc3943236ce80c2a2638f6');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2ae462e9edad1ba72d271',NULL,NULL,'system','fail','accepted','464e8e003efb49230c0fab051d8d04941fd293eea83e5de1c397d5fd8ed1f915','36e5e9d05f9d78f616c99ad13c53f928175af06d2b66fa67036e1edae9bdb231');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2ae462e9edad1ba72d271','req_1a2ae462ea1fe27bfb6a9b4',NULL,'system','request','accepted','4e1bdd167979cd68d2ca35bbe181a2b094118aabdccaa72f99226d6b7fd30914','8086ac4ec5fcbf7876940a32629232d36236defec137dde7bb45a94ac77fe138');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2ae462ea225b8fa4faa50',NULL,NULL,'system','start','accepted','9f014ab80981ae188d7cbf7fd9d97097d8b9abca8d4a155f94f6f5889ce885c5','5ffec40a9bb9058c8425ad06bd4ab57520b457adf7f4f47a0156f5f5d8274c1a');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2ae462ea225b8fa4faa50','req_1a2ae462ea3290381a69785',NULL,'system','request','accepted','3e65cc8aac93f37c56824d03f1a777e55706dc609d4ec899a68bdeb59825bb3c','901920d27ce59deca1b4e983942034275fa270386a8ecad4b8c3658740302c0f');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2ae462ea4c003b9088763',NULL,NULL,'system','start','accepted','b2448dc3f7da7b3ff3ce31120ff6e0c9ec98bf01decd7bf91179e9e77202c5e2','ee0fcdafa6f6301f1bbf96cf60d5b97fba6a63bd3b9ebedad53d019a6aa7a5af');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2ae462ea4c003b9088763','req_1a2ae462ea55f68662dabf7',NULL,'system','request','accepted','c45fe87fbd6d707ac2e056005f16f663412b97f8d2acc916fbbb6acc05c25f72','d86e8d3068a8dd4f47d31de6b798550bfd02deb4ce32d064b9bbd958b7fe81c5');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2ae462ea5ea44b990dd97',NULL,NULL,'system','start','accepted','381c052e19ecb86e9a4b772a84f58b658c33cebc69b263175d6f914e0f283860','2e24555b6c537b743d2a4bc3e4d74a1e7754637d9fe53bab0bb646e28e50c023');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2ae462ea5ea44b990dd97','req_1a2ae462ea735380d2dda8c',NULL,'system','request','accepted','691802814d17904aede86da15e5e76ea1c5de47df7f2d0aa5a5f0f8ee9902bf1','b6cb19a830c16eecb85551bbe81f440b848f6e719c751fbf9f7665b6fac85fd3');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2ae462ea9be0349a079f0',NULL,NULL,'system','start','accepted','2c3d86e26533bdd452686060b07537c873e1e4537f2f872e86f08af71666bf7e','b7129e26513144979ed2df5d271aaefa88f4e0058f156730b2ca763dee5f32e3');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2ae462ea9be0349a079f0','req_1a2ae462f03fd086c1799ff',NULL,'system','request','accepted','ceead8b2e3efab936427a549179d78f63929f529e35e91b34789c2d75d1eba5e','b61c80ab140d78ebfd079bf503c7883f015e6cd17dd61782b9568e1099989af1');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2ae462f041892e3155de8',NULL,NULL,'system','start','accepted','086436b4a63c2d89d3407d404e6e31c4b350f1e84cc6e69c53522d450f8cb691','a0f711c0ac1079f32c9b582290a75136cc2c40fab1d2487100cfa33dac8abd24');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2ae462f05aaa8fb4ab138',NULL,NULL,'system','start','accepted','9fd17d93e1e4f70a92a595451f3f16f93d0952557b63b79802dac6dfee07af2b','ae7e250b6a935a7549d428c7237d5cdbeb195430b45fceb64814883233d75089');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2ae462f05aaa8fb4ab138','req_1a2ae462f0673671e7b2a48',NULL,'system','request','accepted','ab0feb38b195c0abcb505170c618829b08cb607e33c754ddf2361551a61af12f','ad516c76edfb2ed30fd6090bb43973ef6ab77778e781322069c473de9faa898d');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2ae462f0765be97fa4c2c',NULL,NULL,'system','start','accepted','950f773eb422f64c1528b1105d538e23aaaac767641ea9063ec494bd4b26dc75','684c69fa94217cf0b5daf201c85a184d03b986214686787f483ae1c93c65f097');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2ae462f0765be97fa4c2c','req_1a2ae462f076679188ca419',NULL,'system','request','accepted','84a7e28492fc23b0d991b357145882f1a81fa5150231452a03d65cfd492aea21','ccfb164d486f821aede9c173a48c10607b9bafffce173f04c68084ecada689e3');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2ae462f08bc2c485c177b',NULL,NULL,'system','start','accepted','3d76cbb5f4df7c9cdbe912f2a361cbe9e6782843ef0ef58505270215eca5d973','825fc363696a8f16a07b6a41ea4c3ff620bf99e6fd5a51516d5e507df1a1b2bd');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2ae462f08bc2c485c177b','req_1a2ae462f09ccaa437b9115',NULL,'system','request','accepted','c1a5685fb5664b00d5aa8d2b907f15cbe51efc0dd4325137f5921aa4856e92d3','e43ac94b099ef859d3c3e41b71df349e600aa3f50b4627a58993b1c6d9b466c2');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2ae462f097b0e7c6b5719',NULL,NULL,'system','start','accepted','7b29ac5710f7e25998308eda348dda503689edb4c26a06af85997e1661124f94','d85f33240c4fb0bafe99f78e157e248078a79f736de5edba5aff02f1bb38a3d5');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2ae462f097b0e7c6b5719',NULL,NULL,'system','fail','accepted','468422e286f24e435b856cb7e6e48ca3ce56164cc95e07149790070a4cfb933b','83bbff93b8fa3705b41aaaceb5661cf175dd445ae207fcb236040686dc956bda');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2ae462f097b0e7c6b5719','req_1a2ae462f0cd00a0911c61e',NULL,'system','request','accepted','7fd15afbe2ca9425fac353d6d6bf6eb9311780ba46566064c79b534a0035988d','ab6eb7ad576645725aa8a0b341d0ea7419bafc846af692796e8a803a4106b90e');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2ae462f097b0e7c6b5719','req_1a2ae462f0c43b52b71ba41',NULL,'system','request','accepted','82bfe3db05d97c4c45d92e5847ead0abc1e083d82828712e9857ba2af8fec7a9','2ca53fc9cc3101671dce7a0d7c65b58869fee9c00202860e0cb317e411466b82');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2ae462f0dbdc5786ed358',NULL,NULL,'system','start','accepted','a34c33d6ffdd1e044f1c8a662fc1dc9d7f1681f3e1f7693190ec986c743b7e2d','571cda6fa1fcea9808cc761b7b4c4d9eaf3a3e27c8a6fcb14195a6a558a15a5c');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2ae462f0dbdc5786ed358','req_1a2ae462f0f60aee3363486',NULL,'system','request','accepted','d69de4cdcd07e478dcd9b4556b8764d2f446dc9bb3925a585f215db55f31b011','887a5aaad40821cce1a021e73859486742a3d9d28e80ebc2c4c14bf9a8c66ff7');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2ae462f10a50ba13780b2',NULL,NULL,'system','start','accepted','c602935f8f6081923538522049f72075e22ca23651ca55015c462e27c3f56214','393edccbd6db713c70416e1d5d2d53c4c9527829231d76574682278e94ea8bcd');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2ae462f10a50ba13780b2','req_1a2ae462f1a463bb991da3d',NULL,'system','request','accepted','1afbf911a391e7f96f45c53c0291fcc01c533504b606e3e0b3a3db5f5edf5e43','a08265ab80f021c44f052dd18c97c9a6aac9840105d616fbb89af63f83424515');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2ae462ea4c003b9088763','req_1a2ae462ea55f68662dabf7',NULL,'ana','approve','accepted',NULL,'905a3fedcf4eb7343e9d13f7901c0d22230338d6e874bcbfe08f1468a555e75c');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2ae462ea4c003b9088763','req_1a2ae462f584f4db20371a0',NULL,'system','request','accepted','9b42e4012a67fd94c9ddc39ddf4316a7e6d05c76b4ffc0a3ce0ddc44ecef3800','580e594ff0f668937a398051b988ae044b55f6db6510eceecd296d818c4f74f8');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2ae462f097b0e7c6b5719','req_1a2ae462f0c43b52b71ba41',NULL,'ana','approve','accepted',NULL,'221aa4c667360f55ff90b72751ae5c11f235fea1285f2fa59de111447c8c2693');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2ae462f0dbdc5786ed358','req_1a2ae462f0f60aee3363486',NULL,'ana','approve','accepted',NULL,'9afd3d2271816bf6ea4f70a8f7f96bc020033ccf1099dc336a772f870a8aa299');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2ae462f10a50ba13780b2','req_1a2ae462f1a463bb991da3d',NULL,'ana','edit','accepted','340059505b272e09537b122402e5bade86a0610e6ba5843954a7a0e873ee2e28','ae99cec13b518ab9bdd614f21f22452a10fa6625dc43f8888363110806044988');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2ae462f10a50ba13780b2','req_1a2ae462f5cebd354b9a6f4',NULL,'system','request','accepted','7eecc46eb7fa309b7dc280e6f82b4c86ea0c9d190acd2500123d2acb85257128','ba4f8a8f02a1705d9e2665635d73266214c51f6cc731f966724eb4356a6e3ae5');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2ae462f05aaa8fb4ab138',NULL,NULL,'system','cancel','accepted','aa18a9e8a949994e02f84762728aaba77a0f461ae560ed9f5690ed271af59c98','5246ca9dfec621f900168e6a23d51c694f0f0fc9c06e885b552cc32fd3df23bb');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2ae462f0765be97fa4c2c',NULL,NULL,'system','cancel','accepted','a8c86f1277d89927c867b38480d8dbf10eeee7e14923219003a180bd032b84e5','244910a4e024fb04dfe71a27f9a8b712052746bac82101a27d8a2d4ec4edd501');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2ae462f0765be97fa4c2c',NULL,NULL,'system','erase','accepted',NULL,'dc754c100b7560f08270dab12d4c5972d4ff8891a4ee7a11c2dfbcc9b7e100d7');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2ae462f08bc2c485c177b','req_1a2ae462f09ccaa437b9115',NULL,'ana','approve','accepted',NULL,'874904615400ba02b4f5b7848b926b65a178395f17d35a1465e924ef27477611');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2ae462f08bc2c485c177b',NULL,NULL,'system','stick','accepted','4c6293cbbd04d94d1992496abca193895f38e850ce3d8fd0cba89e3d0a2de5ce','d39b300c99dcd3649f733c64cfc7c6a980e32ece08f6d700e2eb3347c843852a');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2ae462f6360fc25c587bf',NULL,1,'sam','start','accepted','e8278ecac89992edaa843627a953a89d392a02923417f383e636a2d67e9b6dff','f1f3aa6ec1df08436036a8239dc0c011e0c907e515f2f577314f00f60a750136');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2ae462f6360fc25c587bf','req_1a2ae462f6a7e9bbb502df0',1,'system','request','accepted','772702c38cdc99f071a137a82f2dbf20e037bdb950df5a537878cdc943635f64','cfd3833bbbca5ce4414d75d843ac6123f34b2138e16e5e3f307c0c26aa667ba3');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2ae462f6bd0feca438e8d',NULL,2,'system','import','accepted',NULL,'4b535cf9976fb32709a5c6730f1cbf8f198640c4e1837303517f52e1883dcca8');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,'req_1a2ae462f6b7fac464b2bf7',NULL,'system','request','accepted','5e435ef3b9122c1ff6424f7c3b062b238224d59eaa33963a3dda156c464df60e','9f42d18c62087671150cd43c83d4ca81fc4339a25eb14f407d8649b68904ccbe');
INSERT INTO "audit" VALUES(42,1,1700000000.0,'run_1a2ae462f6c73b2d2dc28aa',NULL,NULL,'system','start','accepted','f478e73ef0dd085012b8981de9f266f64c1076ef1f6fe5e27240352b770ea363','4709fd4bbabf74c31ad1ec046d69148f775d4c66fbc4a7dea3fe4f0e29e0168d');
INSERT INTO "audit" VALUES(43,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'67b6cd36b0ff57476245b5936422d0d97591c0e2cd2d028f6234f02eb6823a8b');
INSERT INTO "audit" VALUES(44,1,1700000000.0,'run_1a2ae462f7823b86d9e5006',NULL,NULL,'system','start','accepted','833adfc48ff93f1b12f0aa4f8c782f8b0d2868d46b5cfdcc145cb033bb187eab','b5a90ce170615971617eec1e2e54adb3781e86003d437f1f0e162e3d701f3a8d');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2ae462f84bfe608e25622',NULL,NULL,'system','start','accepted','37a274c63d3a3677c20c00ac5f6908e36626ce162b94e28c0c868174f1295eda','f233098382158f6b81f88ccea2453d6ba5ed9e5d8fb4f5d65556ddbb270136d4');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'afe63dadf141d59c6c21f9ac4fcd81a9','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'3446e38c70707fa110731391ea055078','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'db92a72fbd6f3c26df8a4dfad2e188ec','{"kind":"failure","policy":"(admins)","message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(4,'d16890dac33bfd6ac0823f5dd6eed970','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'6fd4dbc9c02c35d0860ec1ca449df7c5','{"kind":"effect","policy":"(admins)","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero","payload":{"effect":"pay","key":"43e45323ff8c1d3faa1125b7692856a4","about":null}}');
INSERT INTO "audit_details" VALUES(6,'c05c3e8d8531c417f737d7afbf9ef7b9','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'0bfa9e2c8b6027ce3145fcd15f3c99e1','{"kind":"confirm","policy":"default","payload":"One?"}');
INSERT INTO "audit_details" VALUES(8,'defa0b23bdd29d03e5faca7bfa250e63','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'fdb50c77f4240340384ee113d05e1eb2','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(10,'ed824653cba7ac7f65c8c4de48f39c4a','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'861cba97a85cbc71053006ce3627cbdd','{"kind":"tool","policy":"default","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "audit_details" VALUES(12,'24d6b7da29f0b9a6bae5261e24fd36b1','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'5ae1bae70d1d9f7f56bf7231e17fd22d','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'022bae412b583e9433a3732046cc99d2','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(17,'0eff898a7003a7cafe0782fa66a8425b','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'3d16eae4c8008e738bb4dfd73cfd3cec','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(19,'30514c43cce6d9587606cad8649c0943','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'c40d0730fbd2d1d8f1e4eedc13f21852','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'7c89dd99500249696a07cb31a861cea9','{"kind":"failure","policy":"(admins)","message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(22,'117f46ae81b79d04068e2de116b28825','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(23,'8dc495c1d105c057841662d26bafdcac','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'4d8897e468ecaa04f128f22d837d7bc1','{"kind":"plain","policy":"pair","message":"Both?"}');
INSERT INTO "audit_details" VALUES(25,'0a6904e0935e7778b968ff7bac960f24','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'126b7d52a4d86cf3af7babc486d2b297','{"kind":"tool","policy":"pair","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "audit_details" VALUES(28,'db9614eca16025c8282d0a937de7a772','{"kind":"form","policy":"default","payload":"Two?"}');
INSERT INTO "audit_details" VALUES(31,'73e69e360064ed424616efb20d575c37','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'b527b98d492d968c3c629ad0adc3fd5b','{"kind":"tool","policy":"pair","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":20}},"replaces":"req_1a2ae462f1a463bb991da3d"}');
INSERT INTO "audit_details" VALUES(33,'d8d81dacad234a704099053747043e96','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(37,'078be772023f3f2019c99f6b44f347a7','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'2027dcd66eea0d0d430c4654ed9f3c9d','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'57ba65ed3f5c90545b12095497921a8a','{"kind":"draft","policy":"default","payload":{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}}');
INSERT INTO "audit_details" VALUES(41,'f88006bbfffb8462ea58620adc767471','{"kind":"confirm","policy":"default","message":"Deploy?"}');
INSERT INTO "audit_details" VALUES(42,'7944628f48cc43268ea7ce429d976e12','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(44,'7480c754833d8e58abb50e23c59df034','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(45,'0a89e3d6f02ba6d3699c6f8565685f59','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,45,'f233098382158f6b81f88ccea2453d6ba5ed9e5d8fb4f5d65556ddbb270136d4');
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
	result TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "effects" VALUES('43e45323ff8c1d3faa1125b7692856a4','run_1a2ae462ea225b8fa4faa50',NULL,'pay',0,1700000000.0,NULL,NULL);
INSERT INTO "effects" VALUES('9bddd3f31edafd9b04aa77eda4bbb30f','run_1a2ae462f6c73b2d2dc28aa',NULL,'charge',0,1700000000.0,NULL,NULL);
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2ae462e9edad1ba72d271',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2ae462e9edad1ba72d271',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2ae462ea225b8fa4faa50',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2ae462ea225b8fa4faa50',1700000000.0,'request','pay@1','{"request":"req_1a2ae462ea3290381a69785","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2ae462ea4c003b9088763',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2ae462ea4c003b9088763',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2ae462ea4c003b9088763',1700000000.0,'request','twice@1','{"request":"req_1a2ae462ea55f68662dabf7"}');
INSERT INTO "events" VALUES(8,'run_1a2ae462ea5ea44b990dd97',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2ae462ea5ea44b990dd97',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2ae462ea735380d2dda8c","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2ae462ea9be0349a079f0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2ae462ea9be0349a079f0',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2ae462ea9be0349a079f0',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2ae462f03fd086c1799ff","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2ae462f041892e3155de8',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2ae462f041892e3155de8',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2ae462f05aaa8fb4ab138',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2ae462f05aaa8fb4ab138',1700000000.0,'request','legal@1','{"request":"req_1a2ae462f0673671e7b2a48","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2ae462f0765be97fa4c2c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2ae462f0765be97fa4c2c',1700000000.0,'request','legal@1','{"request":"req_1a2ae462f076679188ca419"}');
INSERT INTO "events" VALUES(19,'run_1a2ae462f08bc2c485c177b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2ae462f08bc2c485c177b',1700000000.0,'request','legal@1','{"request":"req_1a2ae462f09ccaa437b9115","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2ae462f097b0e7c6b5719',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2ae462f097b0e7c6b5719',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2ae462f097b0e7c6b5719',1700000000.0,'request','legal@1','{"request":"req_1a2ae462f0c43b52b71ba41","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2ae462f0dbdc5786ed358',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2ae462f0dbdc5786ed358',1700000000.0,'request','board@1','{"request":"req_1a2ae462f0f60aee3363486","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2ae462f10a50ba13780b2',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2ae462f10a50ba13780b2',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2ae462f10a50ba13780b2',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2ae462f1a463bb991da3d","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2ae462ea4c003b9088763',1700000000.0,'answer','twice@1','{"request":"req_1a2ae462ea55f68662dabf7","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2ae462ea4c003b9088763',1700000000.0,'request','twice@1','{"request":"req_1a2ae462f584f4db20371a0"}');
INSERT INTO "events" VALUES(31,'run_1a2ae462f097b0e7c6b5719',1700000000.0,'answer','legal@1','{"request":"req_1a2ae462f0c43b52b71ba41","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2ae462f10a50ba13780b2',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2ae462f5cebd354b9a6f4","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2ae462f05aaa8fb4ab138',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2ae462f0765be97fa4c2c',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2ae462f08bc2c485c177b',1700000000.0,'answer','legal@1','{"request":"req_1a2ae462f09ccaa437b9115","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2ae462f08bc2c485c177b',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2ae462f6360fc25c587bf',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2ae462f6360fc25c587bf',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2ae462f6360fc25c587bf',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2ae462f6360fc25c587bf',1700000000.0,'request','review_reply@1','{"request":"req_1a2ae462f6a7e9bbb502df0"}');
INSERT INTO "events" VALUES(41,'run_1a2ae462f6c73b2d2dc28aa',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2ae462f7823b86d9e5006',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2ae462f84bfe608e25622',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "imports" VALUES(1,'run_1a2ae462f6bd0feca438e8d',0);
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2ae462e9edad1ba72d271','req_1a2ae462ea1fe27bfb6a9b4',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2ae462ea225b8fa4faa50','req_1a2ae462ea3290381a69785',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(3,'card','run_1a2ae462ea4c003b9088763','req_1a2ae462ea55f68662dabf7',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(4,'card','run_1a2ae462ea5ea44b990dd97','req_1a2ae462ea735380d2dda8c',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(5,'card','run_1a2ae462ea9be0349a079f0','req_1a2ae462f03fd086c1799ff',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(6,'card','run_1a2ae462f05aaa8fb4ab138','req_1a2ae462f0673671e7b2a48',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(7,'card','run_1a2ae462f0765be97fa4c2c','req_1a2ae462f076679188ca419',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(8,'card','run_1a2ae462f08bc2c485c177b','req_1a2ae462f09ccaa437b9115',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2ae462f097b0e7c6b5719','req_1a2ae462f0cd00a0911c61e',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'card','run_1a2ae462f097b0e7c6b5719','req_1a2ae462f0c43b52b71ba41',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(11,'card','run_1a2ae462f0dbdc5786ed358','req_1a2ae462f0f60aee3363486',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(12,'card','run_1a2ae462f10a50ba13780b2','req_1a2ae462f1a463bb991da3d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(13,'card','run_1a2ae462ea4c003b9088763','req_1a2ae462f584f4db20371a0',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(14,'card','run_1a2ae462f10a50ba13780b2','req_1a2ae462f5cebd354b9a6f4',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2ae462f08bc2c485c177b',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(16,'card','run_1a2ae462f6360fc25c587bf','req_1a2ae462f6a7e9bbb502df0',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2ae462f6b7fac464b2bf7',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "requests" VALUES('req_1a2ae462ea1fe27bfb6a9b4','run_1a2ae462e9edad1ba72d271','run_1a2ae462e9edad1ba72d271/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}');
INSERT INTO "requests" VALUES('req_1a2ae462ea3290381a69785','run_1a2ae462ea225b8fa4faa50','run_1a2ae462ea225b8fa4faa50/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"43e45323ff8c1d3faa1125b7692856a4","about":null}','{"effect":"43e45323ff8c1d3faa1125b7692856a4","reason":"ZeroDivisionError: division by zero"}');
INSERT INTO "requests" VALUES('req_1a2ae462ea55f68662dabf7','run_1a2ae462ea4c003b9088763','run_1a2ae462ea4c003b9088763/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}');
INSERT INTO "requests" VALUES('req_1a2ae462ea735380d2dda8c','run_1a2ae462ea5ea44b990dd97','run_1a2ae462ea5ea44b990dd97/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}');
INSERT INTO "requests" VALUES('req_1a2ae462f03fd086c1799ff','run_1a2ae462ea9be0349a079f0','run_1a2ae462ea9be0349a079f0/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"unmasked":null}');
INSERT INTO "requests" VALUES('req_1a2ae462f0673671e7b2a48','run_1a2ae462f05aaa8fb4ab138','run_1a2ae462f05aaa8fb4ab138/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}');
INSERT INTO "requests" VALUES('req_1a2ae462f076679188ca419','run_1a2ae462f0765be97fa4c2c','run_1a2ae462f0765be97fa4c2c/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{"erased":true}');
INSERT INTO "requests" VALUES('req_1a2ae462f09ccaa437b9115','run_1a2ae462f08bc2c485c177b','run_1a2ae462f08bc2c485c177b/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}');
INSERT INTO "requests" VALUES('req_1a2ae462f0cd00a0911c61e','run_1a2ae462f097b0e7c6b5719','run_1a2ae462f097b0e7c6b5719/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}');
INSERT INTO "requests" VALUES('req_1a2ae462f0c43b52b71ba41','run_1a2ae462f097b0e7c6b5719','run_1a2ae462f097b0e7c6b5719/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}');
INSERT INTO "requests" VALUES('req_1a2ae462f0f60aee3363486','run_1a2ae462f0dbdc5786ed358','run_1a2ae462f0dbdc5786ed358/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}');
INSERT INTO "requests" VALUES('req_1a2ae462f1a463bb991da3d','run_1a2ae462f10a50ba13780b2','run_1a2ae462f10a50ba13780b2/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"unmasked":null}');
INSERT INTO "requests" VALUES('req_1a2ae462f584f4db20371a0','run_1a2ae462ea4c003b9088763','run_1a2ae462ea4c003b9088763/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}');
INSERT INTO "requests" VALUES('req_1a2ae462f5cebd354b9a6f4','run_1a2ae462f10a50ba13780b2','run_1a2ae462f10a50ba13780b2/clerk@1/refund@1',NULL,NULL,'req_1a2ae462f1a463bb991da3d',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"unmasked":null,"original":{"amount":30},"edited_by":"ana"}');
INSERT INTO "requests" VALUES('req_1a2ae462f6a7e9bbb502df0','run_1a2ae462f6360fc25c587bf','run_1a2ae462f6360fc25c587bf/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"warnings":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"done":[],"can_mail":false,"redirect_to":null}');
INSERT INTO "requests" VALUES('req_1a2ae462f6b7fac464b2bf7',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}');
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
INSERT INTO "runs" VALUES('run_1a2ae462e9edad1ba72d271','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462ea225b8fa4faa50','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462ea4c003b9088763','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2ae462ea55f68662dabf7','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462ea5ea44b990dd97','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462ea9be0349a079f0','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462f041892e3155de8','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462f05aaa8fb4ab138','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462f0765be97fa4c2c','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL);
INSERT INTO "runs" VALUES('run_1a2ae462f08bc2c485c177b','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2ae462f09ccaa437b9115','{"legal":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462f097b0e7c6b5719','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2ae462f0c43b52b71ba41','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462f0dbdc5786ed358','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462f10a50ba13780b2','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462f6360fc25c587bf','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2ae462f6bd0feca438e8d','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2ae462f6c73b2d2dc28aa','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462f7823b86d9e5006','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2ae462f84bfe608e25622','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"');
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
INSERT INTO "steps" VALUES('run_1a2ae462e9edad1ba72d271/crash@1','run_1a2ae462e9edad1ba72d271',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462ea225b8fa4faa50/pay@1','run_1a2ae462ea225b8fa4faa50',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462ea4c003b9088763/twice@1','run_1a2ae462ea4c003b9088763',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2ae462f584f4db20371a0',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2ae462ea55f68662dabf7","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462ea5ea44b990dd97/inner@1','run_1a2ae462ea5ea44b990dd97',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462ea5ea44b990dd97/inner@1/legal@1','run_1a2ae462ea5ea44b990dd97','run_1a2ae462ea5ea44b990dd97/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2ae462ea735380d2dda8c',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462ea5ea44b990dd97/inner@1/both@1','run_1a2ae462ea5ea44b990dd97','run_1a2ae462ea5ea44b990dd97/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"missing":["legal"]}','{"finance":"fine"}');
INSERT INTO "steps" VALUES('run_1a2ae462ea9be0349a079f0/cashier@1','run_1a2ae462ea9be0349a079f0',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-25T17:36:04.791253Z","part_kind":"user-prompt"}],"timestamp":"2026-12-25T17:36:04.791660Z","instructions":null,"kind":"request","run_id":"01a2ae46-2eaa-73f5-abc3-f7d3c6295ae5","conversation_id":"01a2ae46-2eaa-73f5-abc3-f7d40fa0b141","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_0caddcf6dcd64914ab8cf2a05cdee768","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-25T17:36:04.795929Z","request_timestamp":"2026-12-25T17:36:04.794559Z","duration":"PT0.001517S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2ae46-2eaa-73f5-abc3-f7d3c6295ae5","conversation_id":"01a2ae46-2eaa-73f5-abc3-f7d40fa0b141","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_0caddcf6dcd64914ab8cf2a05cdee768"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462ea9be0349a079f0/cashier@1/refund@1','run_1a2ae462ea9be0349a079f0','run_1a2ae462ea9be0349a079f0/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2ae462f03fd086c1799ff','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2ae462f08bc2c485c177b/legal@1','run_1a2ae462f08bc2c485c177b',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2ae462f09ccaa437b9115',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462f097b0e7c6b5719/crash@1','run_1a2ae462f097b0e7c6b5719',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462f097b0e7c6b5719/legal@1','run_1a2ae462f097b0e7c6b5719',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2ae462f0c43b52b71ba41',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462f0dbdc5786ed358/board@1','run_1a2ae462f0dbdc5786ed358',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2ae462f0f60aee3363486',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462f10a50ba13780b2/clerk@1','run_1a2ae462f10a50ba13780b2',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-25T17:36:04.883810Z","part_kind":"user-prompt"}],"timestamp":"2026-12-25T17:36:04.884150Z","instructions":null,"kind":"request","run_id":"01a2ae46-2f11-7797-a5e2-a1792772bb27","conversation_id":"01a2ae46-2f11-7797-a5e2-a17adfb11acc","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_72a06b4873f7494f85dfaff45a382724","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-25T17:36:04.885986Z","request_timestamp":"2026-12-25T17:36:04.885682Z","duration":"PT0.000567S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2ae46-2f11-7797-a5e2-a1792772bb27","conversation_id":"01a2ae46-2f11-7797-a5e2-a17adfb11acc","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_72a06b4873f7494f85dfaff45a382724"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462f10a50ba13780b2/clerk@1/refund@1','run_1a2ae462f10a50ba13780b2','run_1a2ae462f10a50ba13780b2/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2ae462f5cebd354b9a6f4','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2ae462f6360fc25c587bf/review_reply@1','run_1a2ae462f6360fc25c587bf',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2ae462f6a7e9bbb502df0',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2ae462f6c73b2d2dc28aa/charge@1','run_1a2ae462f6c73b2d2dc28aa',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462f7823b86d9e5006/ship@1','run_1a2ae462f7823b86d9e5006',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2ae462f84bfe608e25622/hang@1','run_1a2ae462f84bfe608e25622',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2ae462f6b7fac464b2bf7','ci','key','body');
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
	revoked_at FLOAT, 
	PRIMARY KEY (name)
);
INSERT INTO "tokens" VALUES('ci','0000000000000000000000000000000000000000000000000000000000000000','["default"]','[]',1700000000.0,NULL);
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
INSERT INTO "votes" VALUES(1,'req_1a2ae462ea55f68662dabf7','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2ae462f0c43b52b71ba41','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2ae462f0f60aee3363486','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2ae462f5cebd354b9a6f4','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2ae462f09ccaa437b9115','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2ae462f6b7fac464b2bf7','ci','https://hook.invalid/',NULL,0);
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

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
INSERT INTO "admissions" VALUES(1,'run_1a2c9b67878bc08b5e680d6','default','sam',0,0,1000000000000.0,1700000000.0,1,1700000000.0);
INSERT INTO "admissions" VALUES(2,'run_1a2c9b678c0842e6783e1af','default','(imports)',1,0,1000000000000.0,1700000000.0,0,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c9b676c6f42f81d5d5fa',NULL,NULL,'system','start','accepted','4d0098721bf1cb7ecd2bd429c2b4ba171837fd2ba72a204b0510e73a4563e963','34fba2f5536167a62cc82037190bf62cb38bfc68fd89b9d077e84b6e4b436452');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c9b676c6f42f81d5d5fa',NULL,NULL,'system','fail','accepted','edf2582fb1a97b998d3d4336d84c527970e2d6c88dec8703a1293ab1bf7efc7f','f463bb208c86ad400f69254702e776014298f8668784b2b6687da3c476e0e969');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c9b676c6f42f81d5d5fa','req_1a2c9b676c9b1ba924386b8',NULL,'system','request','accepted','279b982bc4d766372d2eb29b581cd4c778cf1da0801b54973fafbd483ecd8106','47917a7f9c822d17fb349d5a9d72b692646cb6c0a28465202c08052cddfaccfc');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c9b676caa224a0c4f7d6',NULL,NULL,'system','start','accepted','cfc81e4d684b3ddaeb5b5f142c416774a15be86b12085c500e17e3db94b80002','53f50c6c83e61709187c7b9dfba2044a838b566cd784b8fa4db5d680430ec568');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c9b676caa224a0c4f7d6','req_1a2c9b676cc2595a30c9654',NULL,'system','request','accepted','bddd5b1d48f635fe7504c4395ab4586f459769944329cddb0fc4466fb8cf6f80','70b607d8d240c41652e71614bc627a70ef58bbf5989c71c2ce72248f407a298d');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c9b676cde6e15ba5b100',NULL,NULL,'system','start','accepted','e6ca3a371a575d0cc63cc50aef0d35fe990d03855ac257b1bc03e0e581f5797a','b50c60d23d26408d129cbdaba6c78f9eaecdaa0ffed65200b033097960477eea');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c9b676cde6e15ba5b100','req_1a2c9b676ce04341b736c8e',NULL,'system','request','accepted','289a429dec65361ee96facd56c1d7350d7c870fb6683f6decce1405cc2a469a9','d0ba6ff419f9f8dcb61182bf0febc9067e752395d1f83ee1f9d66f23901d1d62');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c9b676cfd4e30f19f5ca',NULL,NULL,'system','start','accepted','b2604bb6a03b9b06530a01225f24f9fa6972a136a2bd38fb2fda5d79ecafbda0','ae83e66783d1b29c0f38916068dbfa8179eb80c5c8124f928e4fd3676fb7ebea');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c9b676cfd4e30f19f5ca','req_1a2c9b676d01f34c7416d22',NULL,'system','request','accepted','5fcb0589849211e5c7d76512a8193ff6abb77d5c14aa34945d7b46231f285e6f','821961330352ac2f41ec2b2f4b7a1c2c713e01f382c55e0666841baaa9f29a8a');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c9b676d24ec3d1e53a73',NULL,NULL,'system','start','accepted','4ed4d7d131336fd28e7d5f6c19fa9dffbb25fc5682016d510731c166a258f2fc','98af8772a250d1b5c531d22da1b10eb77253947b1c799474465a389a4e118475');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c9b676d24ec3d1e53a73','req_1a2c9b677cde5a4ab995535',NULL,'system','request','accepted','816dc8079c2cd78134ea475e06de55af593c87b1ea6810d3130bc8eff8e37d30','e1275d24badad1969687d8508a2cc18de28c62f55da4e022ffcb43b3d8d2ebbc');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c9b677d337783aa10153',NULL,NULL,'system','start','accepted','c53d8e823d80dbf9dc788bbcb532c3725392c867a51d9f666fddcfb75c311845','a9aea11a83f07f00adf1e599134301d96d9069410157644a1b9e372928f3b7de');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c9b677d7cbb85de35260',NULL,NULL,'system','start','accepted','9f8347bfb5a360a431163b0d627d597cb3816794c654d29e1003149cdf5a6354','118022f6169a28f2a7ccb913f0c6e243f1db75a5a471f417d6528f408fa66f8b');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c9b677d7cbb85de35260','req_1a2c9b677d818a33f6f2f01',NULL,'system','request','accepted','7ffd699c05bc90477a32d866018b06a1dfdf893bd34dc33d4a7d2653f406a15f','54344006d6369f77a071cacae5cfb58df7785a0854b5a210ccd6b766b05f290f');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c9b677d970d54aa2c7d9',NULL,NULL,'system','start','accepted','a64fe445dd3b8f05344ed854ce2b43db5eb0445a02d02096ea1a10bdbfb16c74','7585c0c39c8ea2326a3cf6666082170ebd4810c551826ef1d95e7919a5285d4e');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c9b677d970d54aa2c7d9','req_1a2c9b677da5004176e5001',NULL,'system','request','accepted','2d362276f187e5fd4779d45abbb05a96560b0db54557b6b8727bbf231b16e8e0','bb999e0dc7883e55b09591e30c4ededbd4749c5157738640c78da49ab8e2e4c8');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c9b677dbd8d47b7b48b8',NULL,NULL,'system','start','accepted','f06fd3ab507f21585c4ef8035560677a7e780f43d621abe27ead1fcdc48778e3','4a67d2d9beaece62fa8272ca7e081ae44da68a86515e3cd91c268afbe887fc90');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c9b677dbd8d47b7b48b8','req_1a2c9b677dc302dbe114599',NULL,'system','request','accepted','52724077716c23764e691c5033352138bc48ad7f81c49b957ecf233ee6c2ff3b','655d6db0b53065f1e14993eda2ebe6ad2aad151d7406bee67947843d6512b4da');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c9b677deb5eae81998f0',NULL,NULL,'system','start','accepted','3869d05c93e68eee44b47f4195660985b78a657f09f0a329823e91ea6c8a89fc','96a30326768f184480233cd16962b0bb290c542f5a1e89ee36ded339b4c2fb50');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c9b677deb5eae81998f0',NULL,NULL,'system','fail','accepted','2642e543b8aef819b19b10c0689d834eb7b02030009e7119f77af8b257f2db5e','e3e184ce38a0d8b8b356cbd75d9f0a40b1ef3e30d2cf410e6a32d90b3cf0b024');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c9b677deb5eae81998f0','req_1a2c9b677e00fa8ff981559',NULL,'system','request','accepted','236333cb49184af41c9dc107ec79d4f97ec32a233d2561d4cb76a1db0560d66d','462179f236193e1986283b43e7aadffa233f69823808050f9f9892cf6f8bb723');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c9b677deb5eae81998f0','req_1a2c9b677e1247a06aa8ef2',NULL,'system','request','accepted','f5aab6a8421b7ebee946f076f2890db1f143801144613b6d3d29e7606ecdf8b6','0cdf7e362daeebb5ec4cfed231f1732f8c34138b142c18157102d84ce301c057');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c9b677e20bc19a0a0828',NULL,NULL,'system','start','accepted','8b78b87bb266e69d75513a812df13e8cbc1dfebb36b39025e3a968bb22bb0f47','d560f0c16f630305a3dc2a38c19f59cbd8bc7812437d08d4b081852748991118');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c9b677e20bc19a0a0828','req_1a2c9b677e4708f151feae8',NULL,'system','request','accepted','03da11673f464619a7fddaacaabfd7a73dd03cce501efc5f708a31bc4c6f5898','35b156c619c23338ce47963928a96476677a12ff7891173289aaf82f48706c7c');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c9b677e5e70170c1f4c1',NULL,NULL,'system','start','accepted','c67166bc07b67c4299f4922bb210848852bf7b4a262f55a1caec0466ab1bd909','b71b113ca979f552d756937ff1c3d33ffd39c634e4cd6523a72bbcbc90a0909c');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c9b677e5e70170c1f4c1','req_1a2c9b677f29918594cdfc4',NULL,'system','request','accepted','6548a1c27416430613f7ed30cc77dfa60ddca2a2a386631fb9fbc7ad6c996585','c490ef1c96d5fa1fcd442007cb2a714d273adae6a2164a3e52cabace0caa60a3');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c9b676cde6e15ba5b100','req_1a2c9b676ce04341b736c8e',NULL,'ana','approve','accepted','6c920387ab2abdeaf0ea5a8284f1729d5649ca3e66170a481863f5dd22fc3023','3ab1e6486cc907473264702b7be8bda25f94a4e6407c1b42f72f48a8ca6479b0');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c9b676cde6e15ba5b100','req_1a2c9b6782ed15a88669fed',NULL,'system','request','accepted','fe088b77449d49552c06607f822930a7f24cdd289709946bb653c1446e163088','20d888174104caaa62aa1bdf2ba3b1fa675b8468dabed3f75f96ecfcfc11679a');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c9b677deb5eae81998f0','req_1a2c9b677e1247a06aa8ef2',NULL,'ana','approve','accepted','f14eb26c4304dff54ba4e70d9756d3566d7730975946755d55872514965833b3','a1ce4e052943d189722799c75abd09363d3ffafa63380dec84befaf79b6dd64e');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c9b677e20bc19a0a0828','req_1a2c9b677e4708f151feae8',NULL,'ana','approve','accepted','611ae6ab7287350fc50034284c0c77f6c3afb00b0b590c6ec6fac10373ffeff3','be9a94310a2b1a52a3ff3cee6b0e650ef7a9c76de2ae1a6f3561924dae5d0e94');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c9b677e5e70170c1f4c1','req_1a2c9b677f29918594cdfc4',NULL,'ana','edit','accepted','6bab8921b3b31345c73cd0dab85bfcb8a77e67be9f8155f5efeea9fa57adf1b0','4ac73d811dbd19b34ce5140ca99ea1d376384c7bcd73b19090d7fcaa278ad3be');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c9b677e5e70170c1f4c1','req_1a2c9b6783d418a28007bb4',NULL,'system','request','accepted','add7882e3eb5a9262a0cdfd4f80b4068ae568f111757db7556a751a4a2d8079c','73c66ac5193ab3e54e01abc32e7fad8d5109cd56af542243546e0f6581913063');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c9b677d7cbb85de35260',NULL,NULL,'system','cancel','accepted','95c24d1308835f36831c7622acc6cddc895b0d499d2ad6fdb19ae4c8c851cd99','34fd4dc8464f77d5e37e202319f54e4ddfbd406046305d66e51e1fd9fe208b1e');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c9b677d970d54aa2c7d9',NULL,NULL,'system','cancel','accepted','94d44e755fecd88cb02a2199dbc59c607bc4303b43f89d75849117723a7f1020','db4e677f7a305aba8a467622ba2cef56d54a43eeb10cfd1cdff69cc097161468');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c9b677d970d54aa2c7d9',NULL,NULL,'system','erase','accepted',NULL,'d8cbe78b67e98a7673013214b133c6d7ccaee70f4f0a8693894a2d1686974235');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c9b677dbd8d47b7b48b8','req_1a2c9b677dc302dbe114599',NULL,'ana','approve','accepted','99a347c7be6ced3d9c7c7b0477b204d600a7c5959a0594280b9181271cf81d64','e54ec7121673a3c3d566263f0b5577352265a0ec0291e172de9fdffa893869f4');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c9b677dbd8d47b7b48b8',NULL,NULL,'system','stick','accepted','606a9ec7865aa199fa90bbe2827e878207e07dbc1275392ecd8d316fa9ab955f','9e66489e6e24db612e8acbcd1d3da4e77004e402b769900fa0875f71a08918a5');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c9b67878bc08b5e680d6',NULL,1,'sam','start','accepted','5c69d2a02c8f75f41402a3f1d810572183b6e0e361ff109e725b6671ec352bf9','a6bc982f741afedde2c48100814adeaf758c65661ee7840155a7979f42a44adc');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c9b67878bc08b5e680d6','req_1a2c9b678b4650528f83073',1,'system','request','accepted','3d6eae10dd05f4f5f7cce49c831565d90163570f01f7a1e76bda7929e503b514','0b7b3db17c30b3bd4dca04bb62cdbcda52435b4bf49ed80b99ba57468fd96002');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c9b678c0842e6783e1af',NULL,2,'system','import','accepted',NULL,'8d03ebb0b700e9d0f9663c57c7a1fb3e2057b0dfb967317c4e1adea9a26a73b9');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','050fd685719c4516cf1a2bd9adbcdd10dae9590279101eead42d6331e6b71a4e','35fae7c0a0b14fb8f6e50f098c62770f2b1f7a8bc7b557ffddc4cd1aedd2502d');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c9b678e0535abb93e238',NULL,'system','request','accepted','d80b266370b157395eab9d8f185b24fff2016d10c34ad0ebfc699487b33271c1','48c537d41b05ccbea1e92833309afde370537aeb2a0af6d1366bd9a8917cfa98');
INSERT INTO "audit" VALUES(43,1,1700000000.0,NULL,'req_1a2c9b678ebbd738ed23be8',NULL,'system','request','accepted','799c01c9fc089ae5f0c262e071aa1c19ccf88d8ca6fb25df15333ab146ef8aba','faa9d54d1e498578957d9c635e5b9f9b445c5a2f232bf48229f99af66224d0c2');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,'req_1a2c9b678ebbd738ed23be8',NULL,'ana','approve','accepted','955ea93b26dd31fb75c50acd287e0eece913ecb24acc6464a265e249e8b7da31','2014348cfad6b7e6826e17e1b2da3dd5c9765680256a0746e5dfc02a5ab21f72');
INSERT INTO "audit" VALUES(45,1,1700000000.0,NULL,'req_1a2c9b678ec5d0da3b0ff9b',NULL,'system','request','accepted','31f25594235d3b16f9aabba6e4fad4c04ba28b8c8e49204991f929e1980b8f93','7bfd8a6c4edb77d9eabf8e94d6dabe9a1bd9dc0bd2648369f578a3074d9b40a4');
INSERT INTO "audit" VALUES(46,1,1700000000.0,NULL,'req_1a2c9b678ec5d0da3b0ff9b',NULL,'ana','approve','accepted','9248fdbc6bf89a576219492381d9f68c91582090cfb27d0780b4f20441c8267b','34c0d64be40deb4aecf97e963c258bcbfc0eaef6b14c9a7d2531b8550293b000');
INSERT INTO "audit" VALUES(47,1,1700000000.0,NULL,'req_1a2c9b678ebbd738ed23be8',NULL,'system','use','accepted','e981fd046836698e5038f4c1b4d6a59e44defb939cfb913127e3cf879a22d966','c72a88664e177f6744c9b3eca0a130708974648871376673a4b59d3c979b3c05');
INSERT INTO "audit" VALUES(48,1,1700000000.0,NULL,'req_1a2c9b678ec5d0da3b0ff9b',NULL,'system','use','accepted','20c662c709c07da5ea90ecaf0281d5a80a883bdc82339224565d8600a1428030','0505e656079a7dd0df547812fa7fac2ceda55601d00ebe843a9801590103f824');
INSERT INTO "audit" VALUES(49,1,1700000000.0,NULL,'req_1a2c9b678ebbd738ed23be8',NULL,'system','report','accepted','92dd3f853d37337026bde12dd2504a55bd96a79fb0b78ad8a97080498c00075d','54b6468937c54ecc107e369618f556e79bc11acbf20c314a219f3a877ebd8543');
INSERT INTO "audit" VALUES(50,1,1700000000.0,'run_1a2c9b678f62403739b3cf9',NULL,NULL,'system','start','accepted','520ce3d324edb423bee91b26f4a5423c9fb4ed661b494a967a6ea641005f461f','ea7ba5d94f37886b3f003fcc695c4b6fa324ba297bf4165ac852b3193b3e9860');
INSERT INTO "audit" VALUES(51,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'249d535bf4aa8a7249c50066d64fb0f2d3dcf34ecca12102d96cd82eb5b7c5f5');
INSERT INTO "audit" VALUES(52,1,1700000000.0,'run_1a2c9b679138fa22a9bbc38',NULL,NULL,'system','start','accepted','3b1e5b4d917bfc7ea80fbddc0b2b8a3acaa9204c68eb413e29d33046c3f9b426','d74c8934f50df3269dd686eb64282549a24322ac5478f8caa6e3744f44a8f02e');
INSERT INTO "audit" VALUES(53,1,1700000000.0,'run_1a2c9b6792211eb8fcf8373',NULL,NULL,'system','start','accepted','dfb5cf31e1244e023279c3de1306a856cc2211463115586ed156af2e4730e9c2','5fa4b5566fa015badfe63dbff08178bcbdad60fec3bd7a7ec552bd2ca6ee8c3b');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'f193be1b90358640360e57fba3f90d00','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'4b04abea2b6d2d46b65572c1cbcde867','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'77a9171de06eca0a7c865c31043beb36','{"kind":"failure","policy":"(admins)","seal":"c65cdd260a4f0e09f03f183521318580"}');
INSERT INTO "audit_details" VALUES(4,'104fc13c53f6b439158abbf9adb968b8','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'c694305283e57ed728965e73d8fe46cd','{"kind":"effect","policy":"(admins)","seal":"f0124fd9e23156dee1559888d65011e2"}');
INSERT INTO "audit_details" VALUES(6,'6c41ddb6cefbffeb6ab22711f84f08c9','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'f4682aaaf041dda89c35bd917485ae0d','{"kind":"confirm","policy":"default","seal":"efd5a5608711e642c84619092aadb794"}');
INSERT INTO "audit_details" VALUES(8,'e0bc74ed9eb009f69da7db73e762a174','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'baa23c8ef863b5922cfa47e65eb56de1','{"kind":"plain","policy":"default","seal":"2c3314a782d3c4a662d30216b98a231a"}');
INSERT INTO "audit_details" VALUES(10,'5c30428f5d91f374fca1897fa00569b1','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'56664403da918c2acc0e41d5b609b77b','{"kind":"tool","policy":"default","seal":"85ba8fecdd7c1191a4f8cb4604562920"}');
INSERT INTO "audit_details" VALUES(12,'c7ba789eaffd0f41eb30b566a20cbeb0','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'85924054343a4ee0a9d0e44d6bbf8a4c','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'44b8503c0ab6827814d9c55b2be63229','{"kind":"plain","policy":"default","seal":"e9fcd7e137982fbcd65bb9a1fdd7fdbe"}');
INSERT INTO "audit_details" VALUES(17,'19be46d66ca6aa1a9474f7acd5fb70b1','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'8144a0782e82c6ad11ab2f799a26c8d0','{"kind":"plain","policy":"default","seal":"b4a5dc800d579e34e850430e27894953"}');
INSERT INTO "audit_details" VALUES(19,'0b06e023d238dda9c06f7969e33b304b','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'bb4c646561646896a9a3c03023ef87df','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'668a2877776eff4344eb33e291bdfd23','{"kind":"failure","policy":"(admins)","seal":"993ef00a8806c430c46bb44a4330adc8"}');
INSERT INTO "audit_details" VALUES(22,'5bf3af36408162232a336aade884b6dd','{"kind":"plain","policy":"default","seal":"93ea435569f309da5e7798e22c0760ac"}');
INSERT INTO "audit_details" VALUES(23,'0cce7b36a12c56c82c62008a6a80b7a1','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'bfca64c1c13dae7cd028ee1cd7109d4b','{"kind":"plain","policy":"pair","quorum":2,"seal":"1bf40bfc5d55be8c84cb9754234d380e"}');
INSERT INTO "audit_details" VALUES(25,'0e05a0f3290acf4e781d665fe5757f43','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'4cb59bb84f30b0ab9d9fa4a072524ffc','{"kind":"tool","policy":"pair","quorum":2,"seal":"73b599f91997126b40eb5f041f9472d0"}');
INSERT INTO "audit_details" VALUES(27,'10a6f15f5a5ce61ef343a8e9c25c8f4d','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'359660674ad7cffbf5b55fc27cfb4d1b','{"kind":"form","policy":"default","seal":"5c2791b4525c314217a73a0051ab0353"}');
INSERT INTO "audit_details" VALUES(29,'3e4c8214b4550c1888adbd5159d45b62','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'0d17c9624ac25e85edc6ccf70ad6015f','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'6c44c02fd5121cf1ffdae7229c3d82fd','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'f6f87f54fbc6f0b628987894ebb40b0e','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c9b677f29918594cdfc4","seal":"f2197aa6325c6215973f0b4092d019a3","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'766acb9f7f019d57142ebc9bc0b8e6e4','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'b175bce474fadadef6903471fd802ddc','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'4796c35430c601d8c05b99515bdbc6f8','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'46b97839c618cd0e858272e961f9cbab','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'47444e9c1d0c78ee46f37528bfb37039','{"kind":"draft","policy":"default","seal":"7555a63da9ac68b7238989454f300964"}');
INSERT INTO "audit_details" VALUES(41,'50aa7e54faa6451d88a54d5864ac2724','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'36f200b6a056c4091b7fd3db3933e9bc','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'325f365cf066d2595bcfbf81f6aa8586','{"kind":"confirm","policy":"default","seal":"4dffe1fe2368ffdfbd44f1ffb7b47e3e"}');
INSERT INTO "audit_details" VALUES(44,'ede685d337de4a6f24d615bf1f916671','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(45,'8a077e7091d884827ef2fa06c16a3635','{"kind":"confirm","policy":"default","seal":"79ca4531112349aed7f1b3a0b225534d"}');
INSERT INTO "audit_details" VALUES(46,'67f1a5519e22358a018b7e6556a65714','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(47,'5b4b4ef1d2a9710464be77ab710ede99','{"token":"ci","report_within":60}');
INSERT INTO "audit_details" VALUES(48,'12226feb67ef145e3c182b8480b04ba9','{"token":"ci","report_within":60}');
INSERT INTO "audit_details" VALUES(49,'bb27e230a4fc328b95fc940b675b227d','{"token":"ci","ok":false,"message":"The disk is full"}');
INSERT INTO "audit_details" VALUES(50,'4a8980289b0511093a635468165a7d81','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(52,'1603838e0f08e7ef68a87f7075ce9ace','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(53,'b5d7e01a35f88f135e2568232b280c9f','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,53,'5fa4b5566fa015badfe63dbff08178bcbdad60fec3bd7a7ec552bd2ca6ee8c3b');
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
INSERT INTO "effects" VALUES('21243af3ccf0a60b2059f35cd37ca090','run_1a2c9b676caa224a0c4f7d6',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('29279ad35b6b16f3037fd7a3b3662ba3','run_1a2c9b678f62403739b3cf9',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c9b676c6f42f81d5d5fa',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c9b676c6f42f81d5d5fa',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c9b676caa224a0c4f7d6',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c9b676caa224a0c4f7d6',1700000000.0,'request','pay@1','{"request":"req_1a2c9b676cc2595a30c9654","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c9b676cde6e15ba5b100',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c9b676cde6e15ba5b100',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c9b676cde6e15ba5b100',1700000000.0,'request','twice@1','{"request":"req_1a2c9b676ce04341b736c8e"}');
INSERT INTO "events" VALUES(8,'run_1a2c9b676cfd4e30f19f5ca',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c9b676cfd4e30f19f5ca',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c9b676d01f34c7416d22","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c9b676d24ec3d1e53a73',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c9b676d24ec3d1e53a73',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c9b676d24ec3d1e53a73',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c9b677cde5a4ab995535","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c9b677d337783aa10153',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c9b677d337783aa10153',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c9b677d7cbb85de35260',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c9b677d7cbb85de35260',1700000000.0,'request','legal@1','{"request":"req_1a2c9b677d818a33f6f2f01","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c9b677d970d54aa2c7d9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c9b677d970d54aa2c7d9',1700000000.0,'request','legal@1','{"request":"req_1a2c9b677da5004176e5001"}');
INSERT INTO "events" VALUES(19,'run_1a2c9b677dbd8d47b7b48b8',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c9b677dbd8d47b7b48b8',1700000000.0,'request','legal@1','{"request":"req_1a2c9b677dc302dbe114599","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c9b677deb5eae81998f0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c9b677deb5eae81998f0',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c9b677deb5eae81998f0',1700000000.0,'request','legal@1','{"request":"req_1a2c9b677e1247a06aa8ef2","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c9b677e20bc19a0a0828',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c9b677e20bc19a0a0828',1700000000.0,'request','board@1','{"request":"req_1a2c9b677e4708f151feae8","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c9b677e5e70170c1f4c1',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c9b677e5e70170c1f4c1',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c9b677e5e70170c1f4c1',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c9b677f29918594cdfc4","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c9b676cde6e15ba5b100',1700000000.0,'answer','twice@1','{"request":"req_1a2c9b676ce04341b736c8e","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c9b676cde6e15ba5b100',1700000000.0,'request','twice@1','{"request":"req_1a2c9b6782ed15a88669fed"}');
INSERT INTO "events" VALUES(31,'run_1a2c9b677deb5eae81998f0',1700000000.0,'answer','legal@1','{"request":"req_1a2c9b677e1247a06aa8ef2","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c9b677e5e70170c1f4c1',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c9b6783d418a28007bb4","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c9b677d7cbb85de35260',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c9b677d970d54aa2c7d9',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c9b677dbd8d47b7b48b8',1700000000.0,'answer','legal@1','{"request":"req_1a2c9b677dc302dbe114599","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c9b677dbd8d47b7b48b8',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c9b67878bc08b5e680d6',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c9b67878bc08b5e680d6',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c9b67878bc08b5e680d6',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c9b67878bc08b5e680d6',1700000000.0,'request','review_reply@1','{"request":"req_1a2c9b678b4650528f83073"}');
INSERT INTO "events" VALUES(41,'run_1a2c9b678f62403739b3cf9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c9b679138fa22a9bbc38',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c9b6792211eb8fcf8373',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c9b676c6f42f81d5d5fa','req_1a2c9b676c9b1ba924386b8',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c9b676caa224a0c4f7d6','req_1a2c9b676cc2595a30c9654',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2c9b676cde6e15ba5b100','req_1a2c9b676ce04341b736c8e',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2c9b676cfd4e30f19f5ca','req_1a2c9b676d01f34c7416d22',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2c9b676d24ec3d1e53a73','req_1a2c9b677cde5a4ab995535',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2c9b677d7cbb85de35260','req_1a2c9b677d818a33f6f2f01',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2c9b677d970d54aa2c7d9','req_1a2c9b677da5004176e5001',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2c9b677dbd8d47b7b48b8','req_1a2c9b677dc302dbe114599',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c9b677deb5eae81998f0','req_1a2c9b677e00fa8ff981559',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2c9b677deb5eae81998f0','req_1a2c9b677e1247a06aa8ef2',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2c9b677e20bc19a0a0828','req_1a2c9b677e4708f151feae8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2c9b677e5e70170c1f4c1','req_1a2c9b677f29918594cdfc4',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2c9b676cde6e15ba5b100','req_1a2c9b6782ed15a88669fed',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2c9b677e5e70170c1f4c1','req_1a2c9b6783d418a28007bb4',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c9b677dbd8d47b7b48b8',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2c9b67878bc08b5e680d6','req_1a2c9b678b4650528f83073',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c9b678e0535abb93e238',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(18,'card',NULL,'req_1a2c9b678ebbd738ed23be8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,3,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(19,'card',NULL,'req_1a2c9b678ec5d0da3b0ff9b',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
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
INSERT INTO "requests" VALUES('req_1a2c9b676c9b1ba924386b8','run_1a2c9b676c6f42f81d5d5fa','run_1a2c9b676c6f42f81d5d5fa/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b676cc2595a30c9654','run_1a2c9b676caa224a0c4f7d6','run_1a2c9b676caa224a0c4f7d6/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"21243af3ccf0a60b2059f35cd37ca090","about":null}','{"effect":"21243af3ccf0a60b2059f35cd37ca090","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b676ce04341b736c8e','run_1a2c9b676cde6e15ba5b100','run_1a2c9b676cde6e15ba5b100/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b676d01f34c7416d22','run_1a2c9b676cfd4e30f19f5ca','run_1a2c9b676cfd4e30f19f5ca/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b677cde5a4ab995535','run_1a2c9b676d24ec3d1e53a73','run_1a2c9b676d24ec3d1e53a73/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b677d818a33f6f2f01','run_1a2c9b677d7cbb85de35260','run_1a2c9b677d7cbb85de35260/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b677da5004176e5001','run_1a2c9b677d970d54aa2c7d9','run_1a2c9b677d970d54aa2c7d9/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b677dc302dbe114599','run_1a2c9b677dbd8d47b7b48b8','run_1a2c9b677dbd8d47b7b48b8/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b677e00fa8ff981559','run_1a2c9b677deb5eae81998f0','run_1a2c9b677deb5eae81998f0/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b677e1247a06aa8ef2','run_1a2c9b677deb5eae81998f0','run_1a2c9b677deb5eae81998f0/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b677e4708f151feae8','run_1a2c9b677e20bc19a0a0828','run_1a2c9b677e20bc19a0a0828/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b677f29918594cdfc4','run_1a2c9b677e5e70170c1f4c1','run_1a2c9b677e5e70170c1f4c1/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b6782ed15a88669fed','run_1a2c9b676cde6e15ba5b100','run_1a2c9b676cde6e15ba5b100/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b6783d418a28007bb4','run_1a2c9b677e5e70170c1f4c1','run_1a2c9b677e5e70170c1f4c1/clerk@1/refund@1',NULL,NULL,'req_1a2c9b677f29918594cdfc4',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b678b4650528f83073','run_1a2c9b67878bc08b5e680d6','run_1a2c9b67878bc08b5e680d6/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null,"mailbox":"default","sender":null}',1,'dana@example.com',0,2,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b678e0535abb93e238',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b678ebbd738ed23be8',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy reported?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c9b678ec5d0da3b0ff9b',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy promised?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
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
INSERT INTO "runs" VALUES('run_1a2c9b676c6f42f81d5d5fa','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b676caa224a0c4f7d6','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b676cde6e15ba5b100','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c9b676ce04341b736c8e','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b676cfd4e30f19f5ca','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b676d24ec3d1e53a73','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b677d337783aa10153','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b677d7cbb85de35260','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b677d970d54aa2c7d9','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b677dbd8d47b7b48b8','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c9b677dc302dbe114599','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b677deb5eae81998f0','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c9b677e1247a06aa8ef2','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b677e20bc19a0a0828','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b677e5e70170c1f4c1','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b67878bc08b5e680d6','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b678c0842e6783e1af','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b678f62403739b3cf9','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b679138fa22a9bbc38','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c9b6792211eb8fcf8373','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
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
INSERT INTO "steps" VALUES('run_1a2c9b676c6f42f81d5d5fa/crash@1','run_1a2c9b676c6f42f81d5d5fa',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b676caa224a0c4f7d6/pay@1','run_1a2c9b676caa224a0c4f7d6',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b676cde6e15ba5b100/twice@1','run_1a2c9b676cde6e15ba5b100',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c9b6782ed15a88669fed',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c9b676ce04341b736c8e","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b676cfd4e30f19f5ca/inner@1','run_1a2c9b676cfd4e30f19f5ca',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b676cfd4e30f19f5ca/inner@1/legal@1','run_1a2c9b676cfd4e30f19f5ca','run_1a2c9b676cfd4e30f19f5ca/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c9b676d01f34c7416d22',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b676cfd4e30f19f5ca/inner@1/both@1','run_1a2c9b676cfd4e30f19f5ca','run_1a2c9b676cfd4e30f19f5ca/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c9b676cfd4e30f19f5ca/inner@1/both@1/finance@1','run_1a2c9b676cfd4e30f19f5ca','run_1a2c9b676cfd4e30f19f5ca/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c9b676d24ec3d1e53a73/cashier@1','run_1a2c9b676d24ec3d1e53a73',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-31T01:28:28.132933Z","part_kind":"user-prompt"}],"timestamp":"2026-12-31T01:28:28.133353Z","instructions":null,"kind":"request","run_id":"01a2c9b6-76d3-71cb-be43-eb065ab0555b","conversation_id":"01a2c9b6-76d3-71cb-be43-eb072a1787e6","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_91bb840bb30543208f56ddd1fdb25e36","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-31T01:28:28.139217Z","request_timestamp":"2026-12-31T01:28:28.135379Z","duration":"PT0.004105S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c9b6-76d3-71cb-be43-eb065ab0555b","conversation_id":"01a2c9b6-76d3-71cb-be43-eb072a1787e6","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_91bb840bb30543208f56ddd1fdb25e36"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b676d24ec3d1e53a73/cashier@1/refund@1','run_1a2c9b676d24ec3d1e53a73','run_1a2c9b676d24ec3d1e53a73/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c9b677cde5a4ab995535','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c9b677dbd8d47b7b48b8/legal@1','run_1a2c9b677dbd8d47b7b48b8',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c9b677dc302dbe114599',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b677deb5eae81998f0/crash@1','run_1a2c9b677deb5eae81998f0',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b677deb5eae81998f0/legal@1','run_1a2c9b677deb5eae81998f0',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c9b677e1247a06aa8ef2',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b677e20bc19a0a0828/board@1','run_1a2c9b677e20bc19a0a0828',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c9b677e4708f151feae8',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b677e5e70170c1f4c1/clerk@1','run_1a2c9b677e5e70170c1f4c1',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-31T01:28:28.394058Z","part_kind":"user-prompt"}],"timestamp":"2026-12-31T01:28:28.394445Z","instructions":null,"kind":"request","run_id":"01a2c9b6-77e6-77fd-8af8-2e9ef25264cf","conversation_id":"01a2c9b6-77e6-77fd-8af8-2e9fe293cdb4","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_74b44c77ebbc47dfab27c1bbbd34b6e3","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-31T01:28:28.397216Z","request_timestamp":"2026-12-31T01:28:28.396763Z","duration":"PT0.00067S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c9b6-77e6-77fd-8af8-2e9ef25264cf","conversation_id":"01a2c9b6-77e6-77fd-8af8-2e9fe293cdb4","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_74b44c77ebbc47dfab27c1bbbd34b6e3"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b677e5e70170c1f4c1/clerk@1/refund@1','run_1a2c9b677e5e70170c1f4c1','run_1a2c9b677e5e70170c1f4c1/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c9b6783d418a28007bb4','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c9b67878bc08b5e680d6/review_reply@1','run_1a2c9b67878bc08b5e680d6',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c9b678b4650528f83073',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c9b678f62403739b3cf9/charge@1','run_1a2c9b678f62403739b3cf9',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b679138fa22a9bbc38/ship@1','run_1a2c9b679138fa22a9bbc38',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c9b6792211eb8fcf8373/hang@1','run_1a2c9b6792211eb8fcf8373',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, call_digest VARCHAR, heard_by VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c9b678e0535abb93e238','ci','key','body',NULL,NULL);
INSERT INTO "submissions" VALUES('req_1a2c9b678ebbd738ed23be8','ci','reported',NULL,NULL,NULL);
INSERT INTO "submissions" VALUES('req_1a2c9b678ec5d0da3b0ff9b','ci','promised',NULL,NULL,NULL);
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
INSERT INTO "uses" VALUES('req_1a2c9b678ebbd738ed23be8','failed','ci',1700000000.0,'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e',NULL,1700000000.0,'"The disk is full"');
INSERT INTO "uses" VALUES('req_1a2c9b678ec5d0da3b0ff9b','used','ci',1700000000.0,'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e',1700000060.0,NULL,NULL);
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
INSERT INTO "votes" VALUES(1,'req_1a2c9b676ce04341b736c8e','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c9b677e1247a06aa8ef2','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c9b677e4708f151feae8','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c9b6783d418a28007bb4','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c9b677dc302dbe114599','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(6,'req_1a2c9b678ebbd738ed23be8','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(7,'req_1a2c9b678ec5d0da3b0ff9b','ana','approve',1700000000.0,'true',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c9b678e0535abb93e238','ci','https://hook.invalid/',NULL,0);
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
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');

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
INSERT INTO "admissions" VALUES(1,'run_1a2c3087646c12502b86dcc','default','sam',0,0,1000000000000.0,1700000000.0,1,1700000000.0);
INSERT INTO "admissions" VALUES(2,'run_1a2c308766a4906b14f9df8','default','(imports)',1,0,1000000000000.0,1700000000.0,0,NULL);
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c308751ae1396280ea72',NULL,NULL,'system','start','accepted','8638facf0b31309cfe43a06d15d830fce1b4d157ad5f9151107f9b08523f9fe4','c52b1d6d0df53d343ba851a6d4e3ff43997baa3012ee7270f1fe609bee8872f7');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c308751ae1396280ea72',NULL,NULL,'system','fail','accepted','0391c65c875731c2f40ec85d4c6ff3b695d88ca293d2fbe800ed5af017f6010d','06fdea296a5c94bb833228a0fbba97c4d16f042decc8993b2c7a1798c82e9d05');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c308751ae1396280ea72','req_1a2c30875253eaf6a4210fc',NULL,'system','request','accepted','1c652dc6119cc0e9847ce614f6d13dcccbaa796155c1d83eccf4999c4f557470','9b2ddd5fe630a5301f404d86e6b7c9abacdc801d033c9fb6a93030e9eed5b788');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c308752ac73696275e93',NULL,NULL,'system','start','accepted','de1cd11387c178ab355a258b3602d6c68b1a3c68f91dee318d1b696a5c4ce299','e39857c576b636d3bc908052ded58de3c5fe13bf262ba727a3232c9e48218d79');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c308752ac73696275e93','req_1a2c308752e5e9bdaa12f0a',NULL,'system','request','accepted','2c42e58e99d86a95538d3fc38f3e673e662ca25fa0b922248dcd0b811156cf29','06a69ee571a3a6d9fdc89fd4cc3660b572952b842cc95c3ce1ac2272a57122ef');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c3087530eca0f643d9a2',NULL,NULL,'system','start','accepted','2c60d17bd41bed50ae93d434897d284e987a1b3057ab700d2828187695985a48','4b4f81d19a21d59704cb5adc58d1b6f51d22598c73b7833402f2ddf2642f064b');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c3087530eca0f643d9a2','req_1a2c308753208a83c20e31d',NULL,'system','request','accepted','0caf893df676990ca0d62b18c251ae5d6655776009b081c6e9de85434cfd9c4c','1f218d1e83363cb1f692a3c8f5bec0535356677c0949c4001974586f56f89b53');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c3087534baf57f24f79c',NULL,NULL,'system','start','accepted','7ece80982b31faf47f2f04d8f0018343bea7a13906a75bf142f4afd65a32da6c','5277dc18b08f135845b072a362672397230bfd999fb0349bd9a6c216668a6c0f');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c3087534baf57f24f79c','req_1a2c308753abf191a3cb975',NULL,'system','request','accepted','df7b4a82453c416d40ca963fa0672afcee29591b2322ceb5076be850a01fb11a','710cdc2a4e17a9aebc5c1763333d5184d67b620f8b143d55ab3a030b7ff4e170');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c308753c56edf91416b7',NULL,NULL,'system','start','accepted','7c4f0f1621f2da2d9131809fdfe4a9752e556bba351d66cdbea3468552dbed5d','e27c6d32265997574e817d6f9a9b1bad82cfad847503d805c1b6397f6f90a0e8');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c308753c56edf91416b7','req_1a2c30875ae68250073566d',NULL,'system','request','accepted','ff5292131d72847be9f010414a515308ebfea87e01a9399c5f854b67a1c3064e','02d740b714281e579840ca9c53815859f98aaf03e796b46b33641a266d180a7e');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c30875b012adadc71402',NULL,NULL,'system','start','accepted','06a40e25ce2ef084241674119e969bb3995f523643a7fbe2adce2b525a156abc','2d73a19d5294d2e92c9da7b3958b318b3c098969c624b673b7816fd882248f62');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c30875b409fe88f83eb1',NULL,NULL,'system','start','accepted','c6952b36b015dbf9983234f2c3ccd048c9915b006d0ea92fe746f23031dbe66b','6377e805be1bb4a418bb3250123c7e612019c8fc833dfbaae8d240d2d6c538c8');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c30875b409fe88f83eb1','req_1a2c30875b61f8a9e4ee3df',NULL,'system','request','accepted','6eb4aa6c67aac890a691529da833c1e1fa30f36b11d31b50b23738abe7d94563','f2128a7c1430fbb9c89ba5ccfa26472f042629e03b0138962749ea7f5fa55f05');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c30875b8f7a2ed50ee25',NULL,NULL,'system','start','accepted','1631e1a512dd42352508759497d9e1db6695fd14eef1da7b27a7afb379e27fce','c142a540b83b1ffa90524d456c8e2c7b9a5fe6dfbe54c67a2d8a35d6fe6a7572');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c30875b8f7a2ed50ee25','req_1a2c30875baca0731ed3324',NULL,'system','request','accepted','014b45edd0bf73c434fab612d9bacd4d3767c56d8e4940b93e899cbf9c753775','6379c25434eb2cc2f37fda613db9e7dd2a5a1273259eb6e86aa7298cdd329063');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c30875befd8cd1de8c52',NULL,NULL,'system','start','accepted','087f47a6a5827c552d2e2c572e5b69803f566c7389e28fbfe75edaf3d8effb25','15b75f96eb8158755fad0a7716b4e50258348ef3f7650dfed436f3a5af38f126');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c30875befd8cd1de8c52','req_1a2c30875c013c70effdf95',NULL,'system','request','accepted','90da2ff402c4618876d6e35af1b96bb921bc3247cbba32cd69c23a37514f1e24','35e5a5e8c4754b4e42c82546c16a1dacc4ba3ab11683523b86834b442d648377');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c30875c21ccbf2d1f255',NULL,NULL,'system','start','accepted','80e69a2fad7e462bed1751f4337c49618fb5ac091f10626193a83c78560dc2ef','7318c153ec9ca78254d5084332962beb76f270adee0ae4fa24cd4553b7a3e8dd');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c30875c21ccbf2d1f255',NULL,NULL,'system','fail','accepted','bf16e34ac77ab056bfd9704a23dd78b8cf861a4a508a00bdcf7ec8321e127aa3','3771a6045fd507994d629089dcdd918a6fb3f72d944ef621330bc616b82446c7');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c30875c21ccbf2d1f255','req_1a2c30875c58ee468132696',NULL,'system','request','accepted','d2f6e21b096fbc4ce349b045b115518de4ed9f496461d2dbd51d155be2f157a5','0f15ba2a460d73afa7a1e16ea3e9905eb5e70d3bfa0e00b500d1c507bcb0d2e1');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c30875c21ccbf2d1f255','req_1a2c30875c5deb459791a7f',NULL,'system','request','accepted','e51793a53b3b6a5e8c6e9dfc639f8371a6df3c4223f6055ceef74799263427cb','e23086c645740dfabd8f3b2a9089aeaace30a9104db0deb92edab71bfeff86be');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c30875c7d42d410a5af0',NULL,NULL,'system','start','accepted','29a4dd07cef90d35af9dae365d7a2dd2a36531f4846ac871256947872912e1b5','ba42b51f2f660498dd6125da6d4c81608a0a559140b28270a2f37f3d3c5d4d6b');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c30875c7d42d410a5af0','req_1a2c30875c984650485166a',NULL,'system','request','accepted','1fca64f0a7ab8352b7637ae7fbdeac0dc5fe7f252e1eb394c54b9c8e7e3b0d0a','73372180f9ef22457affb8d778737241f987bb4b489c931285bd9b4d8a96ce96');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c30875cb595707de376f',NULL,NULL,'system','start','accepted','e517e82a8e9587252513bbe581dae1c5b093cbae913bf7ada09e6de89b8e78c9','465d4ac02c65a1c5b81b6a34b16c540af1fc5584650cb7e98222918e8b778153');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c30875cb595707de376f','req_1a2c30875dc25cf9bab50d2',NULL,'system','request','accepted','62d7919572903f3aab6f7d7d2d4a30e4de1ef978327b66f606f4252bedc82ce4','d91f0e643735944125650772b8b479426df8fc2a0d030265e27f0568cb690d0b');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c3087530eca0f643d9a2','req_1a2c308753208a83c20e31d',NULL,'ana','approve','accepted','b7bd0e7f1fab904f6857923837aa148117823bf9cb3bc8756aa878df9c53334b','5877ac10ee4c6d4eb89b4db6e3ce1329161f245f80df32e62c1ab94acc3d56c3');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c3087530eca0f643d9a2','req_1a2c308762855282a7fbcf0',NULL,'system','request','accepted','5107f19908c64dab4ad3297885c9e1e518c6e46fa2e6814aca0165f8602b985c','dc9d01b832b29c932e58c028638f5a782cd240d7d393dee17da34ad9f8e50145');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c30875c21ccbf2d1f255','req_1a2c30875c5deb459791a7f',NULL,'ana','approve','accepted','c980fa1dee92182269714cb55cfd36f1964498b83981e4bdb1080096f0e38551','ed4eaa20a244aa6c2fd1870be227a0efbbb8d3a59747d4fb8e5c04f4d67b70a9');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c30875c7d42d410a5af0','req_1a2c30875c984650485166a',NULL,'ana','approve','accepted','6df2f529f2c0cc8dd2c2ac616141af1b25287689a63d1de9e3caa2f789b6427f','b6d73db25ec19c10145365890f87423e138ea9f7b358d18190624f389b75f71a');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c30875cb595707de376f','req_1a2c30875dc25cf9bab50d2',NULL,'ana','edit','accepted','80249854212f64bd3a347104380065921c8c2b482516fd5e4e3fa86667f81277','695973d41ee60ff1d5464f2a81f3e095924bc6978e8c2207d93b7c60b87fdf44');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c30875cb595707de376f','req_1a2c308762f0f43682a2bc6',NULL,'system','request','accepted','6bdda99f1c71e8aa444d1e77ad7cf16c82a078cddae12025e63376845d37cca2','a0bad357612ca633cc998410d1c0dc34f018b2ad99539fbc257b689ffd06c733');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c30875b409fe88f83eb1',NULL,NULL,'system','cancel','accepted','caa6bbe790e84aa054159011a9b5c2a696a8f1cca0284d54a1ef2b7577199ccd','70f82b20346fe7c757c80e793b50ff7adeb5bde208692c2370894ec91e9d8a8a');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c30875b8f7a2ed50ee25',NULL,NULL,'system','cancel','accepted','a2456fe1ca4cc65d03fb48cba037b9708fc017456fa09405a254cae48fb25360','6871a19f0ec949d40a0bc6a18e2ca5ac1862f0cd3c8b6913a5ce4181012cba87');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c30875b8f7a2ed50ee25',NULL,NULL,'system','erase','accepted',NULL,'ac1f7e4b34e289dc588472b114aa9309262430891b2ca85554d99d6c871019f4');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c30875befd8cd1de8c52','req_1a2c30875c013c70effdf95',NULL,'ana','approve','accepted','e68a90497285475f70320794032f9e3771d0ec1e88c9de5e86c99d19c350d772','0f4da1acad200eb512ef3d2629ddc28c82a3b16a1722989c5dc22d89305dea11');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c30875befd8cd1de8c52',NULL,NULL,'system','stick','accepted','6e17b0766f4da8c2cef1e2d8f85b20a441c96910ccc1b6fabd8347dc27247ffe','3f6da4bf4bed0d6ca0680049415ff4ab9e7b20a9a0ae29f86c83e736632cd5d9');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c3087646c12502b86dcc',NULL,1,'sam','start','accepted','f6fd82ab26eac55392a0cb937f1422a38cfe5b6ef4e52567da8f2a25dde68fa4','c23887ea8e0fee2c26ce07af707c8ce06f7a80ca4d3ca2e80d23324df301433b');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c3087646c12502b86dcc','req_1a2c30876677233e820762e',1,'system','request','accepted','9a7c4363f6050f2c5648d8265b763fe1875fd4e79cf2190496aebd184fabedfc','4e2a550da98398a80ae6781aaac3f6c121005178a3954fd880b5e7edb91d981b');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c308766a4906b14f9df8',NULL,2,'system','import','accepted',NULL,'ceff9e78fe3ab2fc0c7bef2d6f5face588c015547e7a0c58b334fe37ba93ffdc');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','b82a6fc2a27b88c8737f6418c2d132aca7941b3bb79bedb5d6225e8b435409ac','da2a08ecdb7f8d78ea057ec55daa8d22ff57633c29f9400e099b34ce3f1d9aca');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c308766f7eec5fa13938',NULL,'system','request','accepted','b285898beedb3b60dd08f9dd2f2f15afaa9a46902d1941552e738d69005d2033','9e7c0ca4bf2afa9c15b457f0b7093c523714ebeb7413df15a127c063ce39281f');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c3087674dd1ebcc95fa4',NULL,NULL,'system','start','accepted','20c73228484df748cd156df62afb510110bc80ae09f1d3aee5296df786578e05','802a4e3665abf3537406a84eef83c0135e63bc4ff22fb6ec50e858c33a0f5d36');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'d3573dad3329ff4026f58419a6ef76bc8ce0a4dc2f8a182d76249a89b9701a77');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c308768789378d36532c',NULL,NULL,'system','start','accepted','b79177ab8201118899ef49e2f20ccf4e9894ff8a3f81d9deb1fd6bf5655e9098','203d5df60cabb22b31cb8a4b44c333d385fe4d2c32a2eb3d8c5217aee6bef460');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c3087695ffc3a32c257f',NULL,NULL,'system','start','accepted','0b62ee7e528b472c9c8dacca8c1ed5308df810c79778d717029412afdf1b2141','28b5e3cc9fd45bc3d891e0543e374e3538231e6ff9e1d5c9fff00dd515f42a04');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'06299ac42498bc19d48b4042d5c8104d','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'6bb7a6ef58331f9cc19ca5c86f4432da','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'a79d81f636b9f1bb9e6ef8fd01229cc5','{"kind":"failure","policy":"(admins)","seal":"f3a9d3e5994ee129c7e5cb2ba1be49c1"}');
INSERT INTO "audit_details" VALUES(4,'067ce72d732b6702deef9088acf92ae2','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'708dbe4037bdc0fca8f29b3fb414eea3','{"kind":"effect","policy":"(admins)","seal":"5971f64f99f257444102c21f2abbcf84"}');
INSERT INTO "audit_details" VALUES(6,'759050d5c4d974d3c49dbb742c6d5bf4','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'a801213ee4cbff45d5de08d47a37c61b','{"kind":"confirm","policy":"default","seal":"cabcba5d19d7a8aa24c3aac03e347fc0"}');
INSERT INTO "audit_details" VALUES(8,'5b7388b0e23f61957d0d12b972bc8025','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'d4c89b351533432bf74b9c567befdc2f','{"kind":"plain","policy":"default","seal":"c97b80704a3ad29c87ada4b8bce15348"}');
INSERT INTO "audit_details" VALUES(10,'821cb00e0e05085d4e3399faf72f84fa','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'cf0f7bed3b5e5dcb751b1eab2e2fdee9','{"kind":"tool","policy":"default","seal":"9744a0b85805f852393091bd50bb9eef"}');
INSERT INTO "audit_details" VALUES(12,'d180a7df9b804cfb668524f2fc769241','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'3091cf7a4cfdd818691a8c44994e18fa','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'5adcf474e97a605696d78f535528c9fa','{"kind":"plain","policy":"default","seal":"adfcd0eb4c3dfe20e98525725d32e80c"}');
INSERT INTO "audit_details" VALUES(17,'10305b1cea6e4c39696ce3f6e1215e65','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'b59cc6c1464bdbbb84970f45d2872ed3','{"kind":"plain","policy":"default","seal":"f1ca65fcc7586612ff75ffc753c4f7a0"}');
INSERT INTO "audit_details" VALUES(19,'b9513ec93055f22538148830c78e8273','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'84f957099360d23a9acebb90f1ed1ff7','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'385df24d284be131c733b6bbdafbcc88','{"kind":"failure","policy":"(admins)","seal":"5ef0e0a3e9f8854403087c09722db084"}');
INSERT INTO "audit_details" VALUES(22,'fc7b9928670bee1dcf4f6e2082ee4aeb','{"kind":"plain","policy":"default","seal":"d1df19656e9f506a87c971fec95b44c4"}');
INSERT INTO "audit_details" VALUES(23,'7353734e8a7e3b7c85367d7aaf52808f','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'9d822611cc19bc3385df2f780f165dd8','{"kind":"plain","policy":"pair","quorum":2,"seal":"4c4fc4334a8c2334bf1012fcd9e13424"}');
INSERT INTO "audit_details" VALUES(25,'ca15201c45dc1a2557d627b818ba4775','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'fc7e512544dbdb49d6217f06a659fbe5','{"kind":"tool","policy":"pair","quorum":2,"seal":"8c487435df8da87ff85a48ceec79831c"}');
INSERT INTO "audit_details" VALUES(27,'5c7ada353b8ab5b08001e59ef200569b','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'a8f38963cd93bf6c5ac0eaa9bb6f7d99','{"kind":"form","policy":"default","seal":"50676187bd29ce9f5b9e1bd62435e581"}');
INSERT INTO "audit_details" VALUES(29,'10234593e7a4284dbd84aba060810f24','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'9fb9067e08c873f6d4798b61bfddadb7','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'46f31cce6004061ce7c6248144d4f9a4','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'18a6f6e47b775e33266421ad18ed6358','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c30875dc25cf9bab50d2","seal":"69c851602d22a7c849dbe482f9062ab5","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'44a9945c82cf269204609cf4269d6c6c','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'4a08316e4cf05d49426564975d91bd58','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'e56db40fc51da9b921f07c44f8ca644d','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'fc9235587c0b141916e2da6ee11bd8f3','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'001b5c064beb18d7f650eeb88b74e890','{"kind":"draft","policy":"default","seal":"4f4691202fcacc76170a2be34f41b830"}');
INSERT INTO "audit_details" VALUES(41,'b92675eb0bb00feff4518bd081c44841','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'cbaa8f2c120b77ef5012398ca6232fab','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'d685eb03664c21974ad44ad8a158bd45','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'0e13256e67f8e3b876caf5144813cf07','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'0dd673cf0b63f366763336ed548fecbc','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'28b5e3cc9fd45bc3d891e0543e374e3538231e6ff9e1d5c9fff00dd515f42a04');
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
INSERT INTO "effects" VALUES('00facc6db9f5c101ef5214f7a4d5ac9d','run_1a2c308752ac73696275e93',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('ce7844e6afe15833d20ede358614492a','run_1a2c3087674dd1ebcc95fa4',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c308751ae1396280ea72',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c308751ae1396280ea72',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c308752ac73696275e93',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c308752ac73696275e93',1700000000.0,'request','pay@1','{"request":"req_1a2c308752e5e9bdaa12f0a","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c3087530eca0f643d9a2',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c3087530eca0f643d9a2',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c3087530eca0f643d9a2',1700000000.0,'request','twice@1','{"request":"req_1a2c308753208a83c20e31d"}');
INSERT INTO "events" VALUES(8,'run_1a2c3087534baf57f24f79c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c3087534baf57f24f79c',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c308753abf191a3cb975","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c308753c56edf91416b7',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c308753c56edf91416b7',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c308753c56edf91416b7',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c30875ae68250073566d","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c30875b012adadc71402',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c30875b012adadc71402',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c30875b409fe88f83eb1',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c30875b409fe88f83eb1',1700000000.0,'request','legal@1','{"request":"req_1a2c30875b61f8a9e4ee3df","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c30875b8f7a2ed50ee25',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c30875b8f7a2ed50ee25',1700000000.0,'request','legal@1','{"request":"req_1a2c30875baca0731ed3324"}');
INSERT INTO "events" VALUES(19,'run_1a2c30875befd8cd1de8c52',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c30875befd8cd1de8c52',1700000000.0,'request','legal@1','{"request":"req_1a2c30875c013c70effdf95","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c30875c21ccbf2d1f255',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c30875c21ccbf2d1f255',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c30875c21ccbf2d1f255',1700000000.0,'request','legal@1','{"request":"req_1a2c30875c5deb459791a7f","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c30875c7d42d410a5af0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c30875c7d42d410a5af0',1700000000.0,'request','board@1','{"request":"req_1a2c30875c984650485166a","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c30875cb595707de376f',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c30875cb595707de376f',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c30875cb595707de376f',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c30875dc25cf9bab50d2","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c3087530eca0f643d9a2',1700000000.0,'answer','twice@1','{"request":"req_1a2c308753208a83c20e31d","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c3087530eca0f643d9a2',1700000000.0,'request','twice@1','{"request":"req_1a2c308762855282a7fbcf0"}');
INSERT INTO "events" VALUES(31,'run_1a2c30875c21ccbf2d1f255',1700000000.0,'answer','legal@1','{"request":"req_1a2c30875c5deb459791a7f","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c30875cb595707de376f',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c308762f0f43682a2bc6","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c30875b409fe88f83eb1',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c30875b8f7a2ed50ee25',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c30875befd8cd1de8c52',1700000000.0,'answer','legal@1','{"request":"req_1a2c30875c013c70effdf95","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c30875befd8cd1de8c52',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c3087646c12502b86dcc',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c3087646c12502b86dcc',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c3087646c12502b86dcc',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c3087646c12502b86dcc',1700000000.0,'request','review_reply@1','{"request":"req_1a2c30876677233e820762e"}');
INSERT INTO "events" VALUES(41,'run_1a2c3087674dd1ebcc95fa4',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c308768789378d36532c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c3087695ffc3a32c257f',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c308751ae1396280ea72','req_1a2c30875253eaf6a4210fc',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c308752ac73696275e93','req_1a2c308752e5e9bdaa12f0a',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2c3087530eca0f643d9a2','req_1a2c308753208a83c20e31d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2c3087534baf57f24f79c','req_1a2c308753abf191a3cb975',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2c308753c56edf91416b7','req_1a2c30875ae68250073566d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2c30875b409fe88f83eb1','req_1a2c30875b61f8a9e4ee3df',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2c30875b8f7a2ed50ee25','req_1a2c30875baca0731ed3324',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2c30875befd8cd1de8c52','req_1a2c30875c013c70effdf95',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c30875c21ccbf2d1f255','req_1a2c30875c58ee468132696',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2c30875c21ccbf2d1f255','req_1a2c30875c5deb459791a7f',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2c30875c7d42d410a5af0','req_1a2c30875c984650485166a',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2c30875cb595707de376f','req_1a2c30875dc25cf9bab50d2',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2c3087530eca0f643d9a2','req_1a2c308762855282a7fbcf0',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2c30875cb595707de376f','req_1a2c308762f0f43682a2bc6',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c30875befd8cd1de8c52',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2c3087646c12502b86dcc','req_1a2c30876677233e820762e',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c308766f7eec5fa13938',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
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
INSERT INTO "requests" VALUES('req_1a2c30875253eaf6a4210fc','run_1a2c308751ae1396280ea72','run_1a2c308751ae1396280ea72/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c308752e5e9bdaa12f0a','run_1a2c308752ac73696275e93','run_1a2c308752ac73696275e93/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"00facc6db9f5c101ef5214f7a4d5ac9d","about":null}','{"effect":"00facc6db9f5c101ef5214f7a4d5ac9d","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c308753208a83c20e31d','run_1a2c3087530eca0f643d9a2','run_1a2c3087530eca0f643d9a2/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c308753abf191a3cb975','run_1a2c3087534baf57f24f79c','run_1a2c3087534baf57f24f79c/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c30875ae68250073566d','run_1a2c308753c56edf91416b7','run_1a2c308753c56edf91416b7/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c30875b61f8a9e4ee3df','run_1a2c30875b409fe88f83eb1','run_1a2c30875b409fe88f83eb1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c30875baca0731ed3324','run_1a2c30875b8f7a2ed50ee25','run_1a2c30875b8f7a2ed50ee25/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c30875c013c70effdf95','run_1a2c30875befd8cd1de8c52','run_1a2c30875befd8cd1de8c52/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c30875c58ee468132696','run_1a2c30875c21ccbf2d1f255','run_1a2c30875c21ccbf2d1f255/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c30875c5deb459791a7f','run_1a2c30875c21ccbf2d1f255','run_1a2c30875c21ccbf2d1f255/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c30875c984650485166a','run_1a2c30875c7d42d410a5af0','run_1a2c30875c7d42d410a5af0/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c30875dc25cf9bab50d2','run_1a2c30875cb595707de376f','run_1a2c30875cb595707de376f/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c308762855282a7fbcf0','run_1a2c3087530eca0f643d9a2','run_1a2c3087530eca0f643d9a2/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c308762f0f43682a2bc6','run_1a2c30875cb595707de376f','run_1a2c30875cb595707de376f/clerk@1/refund@1',NULL,NULL,'req_1a2c30875dc25cf9bab50d2',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c30876677233e820762e','run_1a2c3087646c12502b86dcc','run_1a2c3087646c12502b86dcc/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null,"mailbox":"default","sender":null}',1,'dana@example.com',0,2,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2c308766f7eec5fa13938',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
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
INSERT INTO "runs" VALUES('run_1a2c308751ae1396280ea72','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c308752ac73696275e93','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c3087530eca0f643d9a2','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c308753208a83c20e31d','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c3087534baf57f24f79c','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c308753c56edf91416b7','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c30875b012adadc71402','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c30875b409fe88f83eb1','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c30875b8f7a2ed50ee25','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c30875befd8cd1de8c52','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c30875c013c70effdf95','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c30875c21ccbf2d1f255','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c30875c5deb459791a7f','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c30875c7d42d410a5af0','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c30875cb595707de376f','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c3087646c12502b86dcc','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c308766a4906b14f9df8','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c3087674dd1ebcc95fa4','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c308768789378d36532c','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2c3087695ffc3a32c257f','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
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
INSERT INTO "steps" VALUES('run_1a2c308751ae1396280ea72/crash@1','run_1a2c308751ae1396280ea72',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c308752ac73696275e93/pay@1','run_1a2c308752ac73696275e93',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c3087530eca0f643d9a2/twice@1','run_1a2c3087530eca0f643d9a2',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c308762855282a7fbcf0',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c308753208a83c20e31d","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c3087534baf57f24f79c/inner@1','run_1a2c3087534baf57f24f79c',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c3087534baf57f24f79c/inner@1/legal@1','run_1a2c3087534baf57f24f79c','run_1a2c3087534baf57f24f79c/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c308753abf191a3cb975',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c3087534baf57f24f79c/inner@1/both@1','run_1a2c3087534baf57f24f79c','run_1a2c3087534baf57f24f79c/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c3087534baf57f24f79c/inner@1/both@1/finance@1','run_1a2c3087534baf57f24f79c','run_1a2c3087534baf57f24f79c/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c308753c56edf91416b7/cashier@1','run_1a2c308753c56edf91416b7',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T18:20:41.167126Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T18:20:41.167612Z","instructions":null,"kind":"request","run_id":"01a2c308-753f-766d-bcc2-957a0ec4ba8e","conversation_id":"01a2c308-753f-766d-bcc2-957be7eab81a","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_56b94f052abc4049991650a287412dbc","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T18:20:41.179038Z","request_timestamp":"2026-12-29T18:20:41.170124Z","duration":"PT0.009494S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c308-753f-766d-bcc2-957a0ec4ba8e","conversation_id":"01a2c308-753f-766d-bcc2-957be7eab81a","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_56b94f052abc4049991650a287412dbc"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c308753c56edf91416b7/cashier@1/refund@1','run_1a2c308753c56edf91416b7','run_1a2c308753c56edf91416b7/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c30875ae68250073566d','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c30875befd8cd1de8c52/legal@1','run_1a2c30875befd8cd1de8c52',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c30875c013c70effdf95',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c30875c21ccbf2d1f255/crash@1','run_1a2c30875c21ccbf2d1f255',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c30875c21ccbf2d1f255/legal@1','run_1a2c30875c21ccbf2d1f255',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c30875c5deb459791a7f',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c30875c7d42d410a5af0/board@1','run_1a2c30875c7d42d410a5af0',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c30875c984650485166a',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c30875cb595707de376f/clerk@1','run_1a2c30875cb595707de376f',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T18:20:41.296718Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T18:20:41.297257Z","instructions":null,"kind":"request","run_id":"01a2c308-75ce-7581-a3a3-aba5e9e3fa9e","conversation_id":"01a2c308-75ce-7581-a3a3-aba6379565b7","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_6b3e682d96df405fa8a53db8f43bf915","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T18:20:41.300922Z","request_timestamp":"2026-12-29T18:20:41.300211Z","duration":"PT0.001029S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c308-75ce-7581-a3a3-aba5e9e3fa9e","conversation_id":"01a2c308-75ce-7581-a3a3-aba6379565b7","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_6b3e682d96df405fa8a53db8f43bf915"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c30875cb595707de376f/clerk@1/refund@1','run_1a2c30875cb595707de376f','run_1a2c30875cb595707de376f/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c308762f0f43682a2bc6','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c3087646c12502b86dcc/review_reply@1','run_1a2c3087646c12502b86dcc',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c30876677233e820762e',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c3087674dd1ebcc95fa4/charge@1','run_1a2c3087674dd1ebcc95fa4',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c308768789378d36532c/ship@1','run_1a2c308768789378d36532c',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c3087695ffc3a32c257f/hang@1','run_1a2c3087695ffc3a32c257f',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c308766f7eec5fa13938','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c308753208a83c20e31d','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c30875c5deb459791a7f','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c30875c984650485166a','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c308762f0f43682a2bc6','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c30875c013c70effdf95','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c308766f7eec5fa13938','ci','https://hook.invalid/',NULL,0);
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
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');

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
INSERT INTO "admissions" VALUES(1,'run_1a2c2dc270cd6113d702a82','default','sam',0,0,1000000000000.0,1700000000.0,1,1700000000.0);
INSERT INTO "admissions" VALUES(2,'run_1a2c2dc2786dce4b0d24c13','default','(imports)',1,0,1000000000000.0,1700000000.0,0,NULL);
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c2dc232b68b6fffb0509',NULL,NULL,'system','start','accepted','a8a4cdf5acebb867bb1bcbeb3b330f46d38a1ddf6146521b35975aac1bc7cfb9','3ef8d731e51c71474f179f1b53f71e269a27cb5bbe38cca759753f159d307d56');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c2dc232b68b6fffb0509',NULL,NULL,'system','fail','accepted','14dcb337f00d4fe9abb79c93267d0028cb7a1bb926a4fa1f4b2199c90af731b0','a841ed5e87937b3cd6564ab24fb0e854a75e1bc2bb8dc656aa3b0abf846bc17f');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c2dc232b68b6fffb0509','req_1a2c2dc233fd11ce3df8c66',NULL,'system','request','accepted','dd4525a80cad77699777da6f86d71c2aea85300491aece5813a69ab922831ec6','7742cb75e8ad4cb06da45ab4855a2f2ff53f32f01b2088467a791ab6b6b8fa8f');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c2dc2345f73acbb1b7ae',NULL,NULL,'system','start','accepted','d8cc349b833f62ae836083f82c41ec39344d2852f692951e41eb611a639cbf16','8dba8c63cd10b8af261d8f8fad1066f1753231b1dd05f2d58d79c07d74cee209');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c2dc2345f73acbb1b7ae','req_1a2c2dc2355cd108d4aef5e',NULL,'system','request','accepted','968bb8d7676725ec6874ad9c28ba4e0b20e204c03f1d045909b112a85574dab8','c006dbbcf3a196c07b690811920cb03b2af9e86f2fa688b0c86fbbd4f65939c1');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c2dc23600267e05714f2',NULL,NULL,'system','start','accepted','0545a1e84db49821b37b96ed012e49d5880adfd2ac2ed0f502c4bc6d3706f73b','0f2b039631e4f5171eeb0b77df2967b8caaa72714cb6a90cba927cb2d91f17eb');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c2dc23600267e05714f2','req_1a2c2dc23702b6fd87d2700',NULL,'system','request','accepted','cd4a281c1ac7789eecf204129fdc27cb64e8ae749123f21ec87a975ad18d5d9b','26e67bfe75921a5d2f62bb01fb52e0240ee2ec244291bbc7c9ba6121534dff31');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c2dc237c1ca87fe2b141',NULL,NULL,'system','start','accepted','a7935aad3eb3dbf06320396dbf927020e53d94977b9dabc07926d3fba6aa994f','59fcfc0ae7164b4aba3b60ffe46adb2a80a62cd01bebc0e4756832111b3e00eb');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c2dc237c1ca87fe2b141','req_1a2c2dc238803aabbb84e34',NULL,'system','request','accepted','07d2a17ec04faebae174c5d91a1784b64984b2981420ee48fbced3b06348744c','87c76120851acec2511ee84bacb22e452d6629fe3019b04ab6e799de584fdeaf');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c2dc2395c80348e55193',NULL,NULL,'system','start','accepted','8fcd788416f5461dac5cacfd55341c6d7cc406a4fd19bf5205e5fba5bb7e7b41','2564dce47e1eff28de7a482823f3cff7091e6413e0457a0da7ae0df43d7fc0f9');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c2dc2395c80348e55193','req_1a2c2dc25171c742f8ed679',NULL,'system','request','accepted','c26067f66dd392c2589ac20977dc65f4466d5627cb6cd1199c0c5ccd96cf4565','7b1ef4938e9964f4f440d08c023af9a33b7bfaf105b776f3e8318c28f81f8820');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c2dc251e1afd73e7f82d',NULL,NULL,'system','start','accepted','9e73afe6d7d80f777fa7ff333e840eea12c52be6f7e8c735954abefafa27628a','2621c17987641f8b7c6b6c813646aec1555d9e773a1f1f49b54796ffb5e3acd5');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c2dc2529657421da6bcd',NULL,NULL,'system','start','accepted','54130408a7e90238cff307b8602e413bf1a325157b3d4a48146021629af84d1b','002f67c3c7f101717fc37c2916b6ef0ad071020c74043b22952278cdc1d6e974');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c2dc2529657421da6bcd','req_1a2c2dc2535f9a8090e9d1c',NULL,'system','request','accepted','f2f80d2d03a9ea9c5d75a7fce51843e46e311077bf58a6e7da2f92d50a208d79','bc96dfdaed25c1707346ddb45ee9c441ff55dc85c0097b0cd27bde9a67c0572b');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c2dc2537d590bf98b257',NULL,NULL,'system','start','accepted','67481f53f1c156147eccfd4137c0a66a6cded8f71b409bb323200ed4045912aa','13560ffd4384d5439c564ffac75ed8fe12fc37c8bcfdfd006ca8fa00fe609c40');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c2dc2537d590bf98b257','req_1a2c2dc253999d43b376e9f',NULL,'system','request','accepted','97161d22243e295492cee69121d903e706aa0369aabb6514927eaae8d9a1a86b','7ead8cb995da2f3310c0120515a3f07bc459a664f3ec591fed79730424119eee');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c2dc2541b92e1ea51a22',NULL,NULL,'system','start','accepted','3c84c77ca7fdc799ce4a616a0b5cf2a6717df712600e345afc24a4bccc383030','77a5614aabb632ade229401a0b36500c4273ddd5e6d1740e53c1bdec54f7de38');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c2dc2541b92e1ea51a22','req_1a2c2dc2547976805c0d99f',NULL,'system','request','accepted','898453a4b4d38ed1614d88a79cdb612873b1d408e15922215f07360e3b54246e','6c37056e196d6cc57203d30df5e9983b9b528ad94645de2a82d1747ae7a2b8cc');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c2dc254de06ea635d8bf',NULL,NULL,'system','start','accepted','9d4f75fcd4461c9916ef6ff0a16ec85af751cb67d760a521de0c912ca9b1ba3f','2afcec38473aa9bdef60da8001a6de4069f6810bb277be36665e9c97e0c735c0');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c2dc254de06ea635d8bf',NULL,NULL,'system','fail','accepted','f221768e43c516c65097723b75e2610a7607d0b2050aa1c9d50d25af75ae0452','6ad02cd0c893436183f20e82dfca032b16dcf5d1d10852870039b6c6cb10d636');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c2dc254de06ea635d8bf','req_1a2c2dc2552c250e988b1b0',NULL,'system','request','accepted','d6e3d83e2fc11fd46ffa4a327600d9706f6678d2e13c90e2f82d0c3ef598baa5','700f0acd42c50aba33c0cd927e18ae5d299eb8d1392308a577f8f0fa6c07fef4');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c2dc254de06ea635d8bf','req_1a2c2dc2552319ec1d97a86',NULL,'system','request','accepted','abfce964ae044359ac97018997209d40e398f45f53480c64f8a86b1d09acbae8','53652a4b78e2514a9bcb86e1b4d2af8b72b1775287adbfdf7e240230a0c0e1b1');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c2dc2559238f900d0ff6',NULL,NULL,'system','start','accepted','fbba6d12bc2d549d73c0ad8638dc1fa43a193e6c014743e460a366a7c5cd94f9','076ce6ec173e0fe89e5470a3b156efd151fd8d6dbcb7e4ff62ced775b25648f1');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c2dc2559238f900d0ff6','req_1a2c2dc256718495205c3f0',NULL,'system','request','accepted','6bc2b39916656d1b66a6b4ab5e2239898c54c518b6f4be45edeff2ee0dd9fd4e','ad403a50020cdae41ab005bc142441a839856e4ec7af36227b22db70e28ecd45');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c2dc256b3a906a918844',NULL,NULL,'system','start','accepted','1f182aef47d6475bc0fbad1fac89092f35041a9dd3f560bc50c8f818a9bd22ee','4b14f5d546d66685e17985f5540ef1d9248a0f97723c399ebdf20e5c780c47dd');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c2dc256b3a906a918844','req_1a2c2dc259befbaddc1b4e0',NULL,'system','request','accepted','f80bbbaa5974ddc6ddc9f67b84783c1310c85e64f2711f66725af1550341d38a','ecd1215b3e78ed476223483a274f29c5153fd487dc41e8fcd1602ec1ae3825e0');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c2dc23600267e05714f2','req_1a2c2dc23702b6fd87d2700',NULL,'ana','approve','accepted','aa73b0ef2989ca42237ace27b48d86576a7072a94c554336642ceab388f85b1d','e8765343c09b86bf5a5518be8e6e4889300495c0733795e20df695181b5268a3');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c2dc23600267e05714f2','req_1a2c2dc2672d4f08f1b34b1',NULL,'system','request','accepted','754cdabf674c385dd47512e6ea6682692f33197832a748596360c8298130e11e','463bb47f1198ef9babac74bbfd1a9e019c7269dfb45dc81705e02f87e714791e');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c2dc254de06ea635d8bf','req_1a2c2dc2552319ec1d97a86',NULL,'ana','approve','accepted','8e41bd95fd5d03b1dcfd6b2b8b6bb54cb0a1c12a5fc79e0acb0837ce829e8cd8','f5c6c6fafab34405d343a39059f637285c48cbe4e1359ceb79506ce0c735aa2c');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c2dc2559238f900d0ff6','req_1a2c2dc256718495205c3f0',NULL,'ana','approve','accepted','7c3af4bf47ddb44bbde7cb6678c9fa882c94aeca930d6a5a69b3f1b55f26cbd3','f350b9bbdd030b95510b262a037e29b6b7a8edbfbad6070d1d8960ff9f9b055c');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c2dc256b3a906a918844','req_1a2c2dc259befbaddc1b4e0',NULL,'ana','edit','accepted','bb18ec453696b9e20600379c044fcab7160f670756777a1aa5f459897e4b70fd','250298e08863cba38b16c3e7f8a01d8f43c9f558bb410cdffb68792042c807a1');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c2dc256b3a906a918844','req_1a2c2dc26a382dd9761d9e4',NULL,'system','request','accepted','f310366a2cde7872a9ef58f64050717198bc668e27cd78573ac11bd060d127c0','d3a9335c5a5cf5b9f6509915765e5726304c024a08c18d2c4522a784d4d09bb6');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c2dc2529657421da6bcd',NULL,NULL,'system','cancel','accepted','565b27361eef1529ea50cca7ef5ce0bd0578104b9163bda42e8568ed3bfd7c76','e24ecc5109d685086448225a24b24ade51aae366daf7199f1d23b8b29a89ed62');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c2dc2537d590bf98b257',NULL,NULL,'system','cancel','accepted','10992d786418bf9274fb23b0b6ada462c35a048cc1580acade1a2999ac92810c','a00bd335614d7dd285c514b15d2487b961d840fe3dbadb65dceb78ddce6a468d');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c2dc2537d590bf98b257',NULL,NULL,'system','erase','accepted',NULL,'af9a219ea2d7a8f9d1cfd2d17841c1d9e7dfd02ef3c4c657906bdd56e7a01ec2');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c2dc2541b92e1ea51a22','req_1a2c2dc2547976805c0d99f',NULL,'ana','approve','accepted','39f8426a60e924b1056590a36ea88d5d4433ceb2242a49df23d33fbaf0f2e09d','6eb09a26486b4ba85ef23876ed4eb1a58f107830513532ed8e944c2f2c6aad57');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c2dc2541b92e1ea51a22',NULL,NULL,'system','stick','accepted','529d09ac64ea78ed0f07b3b5fe26cf15dffd828942ec9421791e14f4212e79ae','bfae6cd1e128535eacd577e410eb076127420d8fce108897a632c70376a2ba66');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c2dc270cd6113d702a82',NULL,1,'sam','start','accepted','8cd94c05f4ae18d4aa071f721690acfa263e5768b314bd4f087c3aeaaf7da562','06597c1a3d3b2728ed24b6b0d233a097cece1538d558db7d242c0e969cf70f6f');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c2dc270cd6113d702a82','req_1a2c2dc277cac85a06112a9',1,'system','request','accepted','4759bdda191d565c2de37c4edf538e8518d33b94cab4003505386c7f52c0820b','dfbe0a5d67030d692cc190b3e1d2bbaf803fc9f9e07bf4671a3d807372d1f5a4');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c2dc2786dce4b0d24c13',NULL,2,'system','import','accepted',NULL,'5d51da0777e054d2dafb375c33bc516d0d6a1653a6af36af992128eee4ecd9dd');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','ad841281d216971d0df3f1f3bdbc4a1b98e12285a9c98702a1bf26ce4f02ea66','2532b6719786a7c017ee3f483f83ffd2254d7ec29168166c6515676d0a0be068');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c2dc279c18133416d231',NULL,'system','request','accepted','457c578968ac8be33bc1262c2891717c7ba93d03ac4ebdea0cd5b6f308574056','f547930574c1cd9c1cf1398eed520dfa5ae13ff0176ddeddcd4b76cc278f5f87');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c2dc27a4007f8eca64c4',NULL,NULL,'system','start','accepted','4bd607eeb82abe33aa7152db1991a793d3c1e2f0a2a275f5b4618eb78ffd7bd1','b6fc5d4e430eb2bebfc1c5a819511c21145f7f90bf4943b4b95a5445658a07a8');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'98908f310c190b806d5067967833ddff0e851bae0a58d27fa91bf2c289f89e19');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c2dc27b932d6a6ce1bdc',NULL,NULL,'system','start','accepted','b57eb6f02375473f8c15c8b8d189387ab7ad1c9b919b92b3d144aae6e12c2385','9dc390faf21d91751118077c658daccb0344b7e61726fd1e2dd0a58971ce4089');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c2dc27c86ad8ae92fc37',NULL,NULL,'system','start','accepted','c2fab372b9870d3362d7da6d79514695b047c1544e797aa94857bd02ce7ae904','9ec274eda88daf0a8607b3cb08f6365ad15710c7e8f5ac0375b7889ff7c52d47');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'3c2dbc9feba99f4cd4329622188922b1','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'d74709beec325629f6280c137c146a24','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'961db1abedca8e20218b1c2ae5b11800','{"kind":"failure","policy":"(admins)","seal":"a0cfce6af0132ec4cd6d6e665b5bfd4e"}');
INSERT INTO "audit_details" VALUES(4,'a5190b13dfaff5aa46d9ab49fb4ec0da','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'d4e2777c841497d89f4b9f0ff11bfcdb','{"kind":"effect","policy":"(admins)","seal":"81c801a17619de531a5720de60e17696"}');
INSERT INTO "audit_details" VALUES(6,'b95a39baca7c8fd88851ff69489c5565','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'425b1f9e458a1fe84874945811b50482','{"kind":"confirm","policy":"default","seal":"25facdfc0c27fb99736af5c91241bc43"}');
INSERT INTO "audit_details" VALUES(8,'414b38ebaaa1404f9da4445c4c2c0472','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'cac1280052ee4c8261cc239f7fc51bb5','{"kind":"plain","policy":"default","seal":"973545f7227ed547f2c445817883e2e3"}');
INSERT INTO "audit_details" VALUES(10,'9fde0de1dbbefc717428135b1e2a29e2','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'9abd3eddc1231644f10d6b9246d643ca','{"kind":"tool","policy":"default","seal":"d0198eb23e33e03a8e3f4b2a48463a62"}');
INSERT INTO "audit_details" VALUES(12,'ef382d797efdfb21670b7444f6c42d3e','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'bc4672d541b3b42bd0087577c336d683','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'8d308990b83808ed2186f72520105fec','{"kind":"plain","policy":"default","seal":"b0c089e6d84f0b38f42b3fa86cad0234"}');
INSERT INTO "audit_details" VALUES(17,'d4742f0c8ce8871cc15afe3cbca52770','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'5bd51573ee35bb3d8f54419d74b0f0cb','{"kind":"plain","policy":"default","seal":"04b59bf7693ffa18dbe40ba924e2bad0"}');
INSERT INTO "audit_details" VALUES(19,'0f4df055bb652e3a42c6f4e7a812fef0','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'ed8e3d8f993e55e1c7b79b790501ca51','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'20280c8268965aff9b0c6a77604163b5','{"kind":"failure","policy":"(admins)","seal":"d43a99a808d3c3857c740edb79ecaa94"}');
INSERT INTO "audit_details" VALUES(22,'bf3ee9d300152a79e712ecf09a968d78','{"kind":"plain","policy":"default","seal":"ae67f3dc0a138e3598085731f502f26e"}');
INSERT INTO "audit_details" VALUES(23,'83654996a4fc899aa8c45b58aac6cea9','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'cfa4b9c767e6005dc36fc3b1a7a39641','{"kind":"plain","policy":"pair","quorum":2,"seal":"3fc95a749367c048459e4b0405e2fe5d"}');
INSERT INTO "audit_details" VALUES(25,'7513adf8c004f8c20dc4683bdd790531','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'22c2e0fd616b4ade87596b6e1ef403c9','{"kind":"tool","policy":"pair","quorum":2,"seal":"9063bad37ecdedba0258d83dae7ccd10"}');
INSERT INTO "audit_details" VALUES(27,'960ff114d65d8b2d8fdcf00089619426','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'545f1af2a559a9fc300f9724f5cc5ed9','{"kind":"form","policy":"default","seal":"4471c345e266203115beec296677cd83"}');
INSERT INTO "audit_details" VALUES(29,'bf85631d846c5377672963cf438a1833','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'f2c010dc64e51d8ba3ce87eba239663b','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'5dfe949a86396a3c29916247c571dc00','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'b24ae45ebc57af62dad8623adf86219f','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c2dc259befbaddc1b4e0","seal":"9c17f13d5e6f7615a2977e8178b2797d","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'ad8639fca0339091988f8498e4f3f974','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'4df29160e48ab60f437791acf5a94259','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'423c580f5cb55b977082ee8a937673b1','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'5c9ada3ed1fe2edd57fa8cd60aa7eb5b','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'518c559b0585b70dc9a74140dff5d42c','{"kind":"draft","policy":"default","seal":"2341a2c58649fb135a67e0815fb7b120"}');
INSERT INTO "audit_details" VALUES(41,'2caa2932e3166d79018f5543ebfddc9a','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'0a779021dd5e39fd97479061029d7f37','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'f5296d2fa41a9ffabc1c7e39d32418aa','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'d191f72ac8c125b41bfce1d1dc88ce53','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'8fc3311df249aa2d39a7ab559a1e2b9c','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'9ec274eda88daf0a8607b3cb08f6365ad15710c7e8f5ac0375b7889ff7c52d47');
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
INSERT INTO "effects" VALUES('4ac5466a794f419f99b11950ba767434','run_1a2c2dc2345f73acbb1b7ae',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('ff6fc5083cb82a7fe2c10c4349c88786','run_1a2c2dc27a4007f8eca64c4',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c2dc232b68b6fffb0509',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c2dc232b68b6fffb0509',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c2dc2345f73acbb1b7ae',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c2dc2345f73acbb1b7ae',1700000000.0,'request','pay@1','{"request":"req_1a2c2dc2355cd108d4aef5e","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c2dc23600267e05714f2',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c2dc23600267e05714f2',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c2dc23600267e05714f2',1700000000.0,'request','twice@1','{"request":"req_1a2c2dc23702b6fd87d2700"}');
INSERT INTO "events" VALUES(8,'run_1a2c2dc237c1ca87fe2b141',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c2dc237c1ca87fe2b141',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c2dc238803aabbb84e34","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c2dc2395c80348e55193',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c2dc2395c80348e55193',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c2dc2395c80348e55193',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c2dc25171c742f8ed679","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c2dc251e1afd73e7f82d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c2dc251e1afd73e7f82d',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c2dc2529657421da6bcd',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c2dc2529657421da6bcd',1700000000.0,'request','legal@1','{"request":"req_1a2c2dc2535f9a8090e9d1c","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c2dc2537d590bf98b257',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c2dc2537d590bf98b257',1700000000.0,'request','legal@1','{"request":"req_1a2c2dc253999d43b376e9f"}');
INSERT INTO "events" VALUES(19,'run_1a2c2dc2541b92e1ea51a22',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c2dc2541b92e1ea51a22',1700000000.0,'request','legal@1','{"request":"req_1a2c2dc2547976805c0d99f","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c2dc254de06ea635d8bf',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c2dc254de06ea635d8bf',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c2dc254de06ea635d8bf',1700000000.0,'request','legal@1','{"request":"req_1a2c2dc2552319ec1d97a86","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c2dc2559238f900d0ff6',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c2dc2559238f900d0ff6',1700000000.0,'request','board@1','{"request":"req_1a2c2dc256718495205c3f0","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c2dc256b3a906a918844',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c2dc256b3a906a918844',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c2dc256b3a906a918844',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c2dc259befbaddc1b4e0","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c2dc23600267e05714f2',1700000000.0,'answer','twice@1','{"request":"req_1a2c2dc23702b6fd87d2700","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c2dc23600267e05714f2',1700000000.0,'request','twice@1','{"request":"req_1a2c2dc2672d4f08f1b34b1"}');
INSERT INTO "events" VALUES(31,'run_1a2c2dc254de06ea635d8bf',1700000000.0,'answer','legal@1','{"request":"req_1a2c2dc2552319ec1d97a86","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c2dc256b3a906a918844',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c2dc26a382dd9761d9e4","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c2dc2529657421da6bcd',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c2dc2537d590bf98b257',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c2dc2541b92e1ea51a22',1700000000.0,'answer','legal@1','{"request":"req_1a2c2dc2547976805c0d99f","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c2dc2541b92e1ea51a22',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c2dc270cd6113d702a82',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c2dc270cd6113d702a82',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c2dc270cd6113d702a82',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c2dc270cd6113d702a82',1700000000.0,'request','review_reply@1','{"request":"req_1a2c2dc277cac85a06112a9"}');
INSERT INTO "events" VALUES(41,'run_1a2c2dc27a4007f8eca64c4',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c2dc27b932d6a6ce1bdc',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c2dc27c86ad8ae92fc37',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c2dc232b68b6fffb0509','req_1a2c2dc233fd11ce3df8c66',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c2dc2345f73acbb1b7ae','req_1a2c2dc2355cd108d4aef5e',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2c2dc23600267e05714f2','req_1a2c2dc23702b6fd87d2700',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2c2dc237c1ca87fe2b141','req_1a2c2dc238803aabbb84e34',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2c2dc2395c80348e55193','req_1a2c2dc25171c742f8ed679',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2c2dc2529657421da6bcd','req_1a2c2dc2535f9a8090e9d1c',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2c2dc2537d590bf98b257','req_1a2c2dc253999d43b376e9f',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2c2dc2541b92e1ea51a22','req_1a2c2dc2547976805c0d99f',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c2dc254de06ea635d8bf','req_1a2c2dc2552c250e988b1b0',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2c2dc254de06ea635d8bf','req_1a2c2dc2552319ec1d97a86',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2c2dc2559238f900d0ff6','req_1a2c2dc256718495205c3f0',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2c2dc256b3a906a918844','req_1a2c2dc259befbaddc1b4e0',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2c2dc23600267e05714f2','req_1a2c2dc2672d4f08f1b34b1',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2c2dc256b3a906a918844','req_1a2c2dc26a382dd9761d9e4',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c2dc2541b92e1ea51a22',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2c2dc270cd6113d702a82','req_1a2c2dc277cac85a06112a9',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c2dc279c18133416d231',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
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
INSERT INTO "requests" VALUES('req_1a2c2dc233fd11ce3df8c66','run_1a2c2dc232b68b6fffb0509','run_1a2c2dc232b68b6fffb0509/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc2355cd108d4aef5e','run_1a2c2dc2345f73acbb1b7ae','run_1a2c2dc2345f73acbb1b7ae/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"4ac5466a794f419f99b11950ba767434","about":null}','{"effect":"4ac5466a794f419f99b11950ba767434","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc23702b6fd87d2700','run_1a2c2dc23600267e05714f2','run_1a2c2dc23600267e05714f2/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc238803aabbb84e34','run_1a2c2dc237c1ca87fe2b141','run_1a2c2dc237c1ca87fe2b141/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc25171c742f8ed679','run_1a2c2dc2395c80348e55193','run_1a2c2dc2395c80348e55193/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc2535f9a8090e9d1c','run_1a2c2dc2529657421da6bcd','run_1a2c2dc2529657421da6bcd/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc253999d43b376e9f','run_1a2c2dc2537d590bf98b257','run_1a2c2dc2537d590bf98b257/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2c2dc2547976805c0d99f','run_1a2c2dc2541b92e1ea51a22','run_1a2c2dc2541b92e1ea51a22/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc2552c250e988b1b0','run_1a2c2dc254de06ea635d8bf','run_1a2c2dc254de06ea635d8bf/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc2552319ec1d97a86','run_1a2c2dc254de06ea635d8bf','run_1a2c2dc254de06ea635d8bf/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc256718495205c3f0','run_1a2c2dc2559238f900d0ff6','run_1a2c2dc2559238f900d0ff6/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc259befbaddc1b4e0','run_1a2c2dc256b3a906a918844','run_1a2c2dc256b3a906a918844/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc2672d4f08f1b34b1','run_1a2c2dc23600267e05714f2','run_1a2c2dc23600267e05714f2/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc26a382dd9761d9e4','run_1a2c2dc256b3a906a918844','run_1a2c2dc256b3a906a918844/clerk@1/refund@1',NULL,NULL,'req_1a2c2dc259befbaddc1b4e0',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2dc277cac85a06112a9','run_1a2c2dc270cd6113d702a82','run_1a2c2dc270cd6113d702a82/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null,"mailbox":"default","sender":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2c2dc279c18133416d231',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2c2dc232b68b6fffb0509','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc2345f73acbb1b7ae','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc23600267e05714f2','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c2dc23702b6fd87d2700','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc237c1ca87fe2b141','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc2395c80348e55193','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc251e1afd73e7f82d','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc2529657421da6bcd','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc2537d590bf98b257','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc2541b92e1ea51a22','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c2dc2547976805c0d99f','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc254de06ea635d8bf','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c2dc2552319ec1d97a86','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc2559238f900d0ff6','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc256b3a906a918844','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc270cd6113d702a82','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc2786dce4b0d24c13','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc27a4007f8eca64c4','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc27b932d6a6ce1bdc','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2dc27c86ad8ae92fc37','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL);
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
INSERT INTO "steps" VALUES('run_1a2c2dc232b68b6fffb0509/crash@1','run_1a2c2dc232b68b6fffb0509',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc2345f73acbb1b7ae/pay@1','run_1a2c2dc2345f73acbb1b7ae',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc23600267e05714f2/twice@1','run_1a2c2dc23600267e05714f2',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c2dc2672d4f08f1b34b1',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c2dc23702b6fd87d2700","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc237c1ca87fe2b141/inner@1','run_1a2c2dc237c1ca87fe2b141',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc237c1ca87fe2b141/inner@1/legal@1','run_1a2c2dc237c1ca87fe2b141','run_1a2c2dc237c1ca87fe2b141/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c2dc238803aabbb84e34',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc237c1ca87fe2b141/inner@1/both@1','run_1a2c2dc237c1ca87fe2b141','run_1a2c2dc237c1ca87fe2b141/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c2dc237c1ca87fe2b141/inner@1/both@1/finance@1','run_1a2c2dc237c1ca87fe2b141','run_1a2c2dc237c1ca87fe2b141/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c2dc2395c80348e55193/cashier@1','run_1a2c2dc2395c80348e55193',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:32:16.735843Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:32:16.736417Z","instructions":null,"kind":"request","run_id":"01a2c2dc-23a5-737d-8d50-07c9fe18835d","conversation_id":"01a2c2dc-23a5-737d-8d50-07ca780a20f4","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_89081d45d8e74376b5d82846f03c030c","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:32:16.750033Z","request_timestamp":"2026-12-29T17:32:16.747497Z","duration":"PT0.002789S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2dc-23a5-737d-8d50-07c9fe18835d","conversation_id":"01a2c2dc-23a5-737d-8d50-07ca780a20f4","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_89081d45d8e74376b5d82846f03c030c"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc2395c80348e55193/cashier@1/refund@1','run_1a2c2dc2395c80348e55193','run_1a2c2dc2395c80348e55193/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c2dc25171c742f8ed679','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2dc2541b92e1ea51a22/legal@1','run_1a2c2dc2541b92e1ea51a22',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c2dc2547976805c0d99f',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc254de06ea635d8bf/crash@1','run_1a2c2dc254de06ea635d8bf',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc254de06ea635d8bf/legal@1','run_1a2c2dc254de06ea635d8bf',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c2dc2552319ec1d97a86',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc2559238f900d0ff6/board@1','run_1a2c2dc2559238f900d0ff6',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c2dc256718495205c3f0',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc256b3a906a918844/clerk@1','run_1a2c2dc256b3a906a918844',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:32:17.140342Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:32:17.140753Z","instructions":null,"kind":"request","run_id":"01a2c2dc-2572-75ea-add0-6ec7f1f1bc27","conversation_id":"01a2c2dc-2572-75ea-add0-6ec8a9358aba","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_24487e58765644afbbeb0f3580979237","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:32:17.153392Z","request_timestamp":"2026-12-29T17:32:17.152959Z","duration":"PT0.00532S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2dc-2572-75ea-add0-6ec7f1f1bc27","conversation_id":"01a2c2dc-2572-75ea-add0-6ec8a9358aba","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_24487e58765644afbbeb0f3580979237"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc256b3a906a918844/clerk@1/refund@1','run_1a2c2dc256b3a906a918844','run_1a2c2dc256b3a906a918844/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c2dc26a382dd9761d9e4','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2dc270cd6113d702a82/review_reply@1','run_1a2c2dc270cd6113d702a82',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c2dc277cac85a06112a9',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c2dc27a4007f8eca64c4/charge@1','run_1a2c2dc27a4007f8eca64c4',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc27b932d6a6ce1bdc/ship@1','run_1a2c2dc27b932d6a6ce1bdc',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2dc27c86ad8ae92fc37/hang@1','run_1a2c2dc27c86ad8ae92fc37',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c2dc279c18133416d231','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c2dc23702b6fd87d2700','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c2dc2552319ec1d97a86','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c2dc256718495205c3f0','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c2dc26a382dd9761d9e4','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c2dc2547976805c0d99f','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c2dc279c18133416d231','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_requests_pending ON requests (policy, rung, created_at, requester, quorum, case_number, id) WHERE status = 'pending';
CREATE INDEX ix_runs_open ON runs (status, created_at, case_number, id) WHERE ended_at IS NULL;
CREATE INDEX ix_cases_flagged_at ON cases (flagged_at) WHERE flagged_at IS NOT NULL;
CREATE INDEX ix_cases_check_at ON cases (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_replies_case_number ON replies (case_number);
CREATE INDEX ix_requests_step_id ON requests (step_id) WHERE receipt = 'passed_on';
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');

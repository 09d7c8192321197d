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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c2d17ad82fff3f5ba6f9',NULL,NULL,'system','start','accepted','033c38277780d73e0511009a77b2f68722704a719b258167f4690edd9cf62f25','36bd872c1b539f4556f25ac590babcad3ff4fe48f6b84b113ad720a4c0cc2574');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c2d17ad82fff3f5ba6f9',NULL,NULL,'system','fail','accepted','e877962e4f2605688bd12a25a7900d801d9036553324c9f69d3f97aa36185c5e','0aa3d79f3d9af632eef1ff4148a1886e31551b52d9db9a3e2981517a3094881d');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c2d17ad82fff3f5ba6f9','req_1a2c2d17adbd10be260c1a0',NULL,'system','request','accepted','7bd4d6a8e8bf8a01b9482f0cb3615fe3df32d3ac9116224e02160d4a0c36c7df','90143a2306df4a8e51e02b7b03920eaa8f887825a4be44cde1eb39cf93c7217e');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c2d17addfffba5830f06',NULL,NULL,'system','start','accepted','c6f9a1cd50ca1850fbfc2603dfbb9e2b628c1f19d7b4979108dcbe8b811675f6','4d3d57763068545085f8e409a81d66b9b1d9785adbf6b9c9c2f43d127e14754b');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c2d17addfffba5830f06','req_1a2c2d17ade2df8c6dbacd2',NULL,'system','request','accepted','f2e0e43e4d8ba573bf0f25943e528e08a966ecac1e12abcb564edc1cedb37567','cb0e8ad14e4f8aa1857e0d14326fa5bbabb047eb44da0b9379aa89a152d7980d');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c2d17adf8afb020acfb6',NULL,NULL,'system','start','accepted','1dca1310758e0103e3fbc9135fde2cf34ac564bda1f55afa4a3dc1b1bd058a05','b5ff4794c135162728a09a69332ba61e0bb66fbb861d655f465288fc46240a83');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c2d17adf8afb020acfb6','req_1a2c2d17ae1755d65c1912d',NULL,'system','request','accepted','6b06a977d448ec8dbbc7d4f0043ec202390f32009a51828ba29f9c3d35b84ede','30a9d21a99377d6db0fa4bbc922e23d931cf56548559dd6adcb29e250fb52ce6');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c2d17ae24f0f24bde6a6',NULL,NULL,'system','start','accepted','784d5a4069f66a62e0ea2550c78974416f4ea476687eb2239072e8c2304bcf2d','7003004240d36d04c6cdf9022e088adf87d0f40d51d49e39f7b1c31ba540627c');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c2d17ae24f0f24bde6a6','req_1a2c2d17ae4a795e6477bf4',NULL,'system','request','accepted','63285aa94da86b99e5486fcc86cefcbbc9a4d5a57049d3ed552efc0c063bfe85','4bcbbd0efb34f7b58c9c61a481edefca51da1052cf39372336e4648c8f1a9cfe');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c2d17ae56250eec808c7',NULL,NULL,'system','start','accepted','3db10a50c3039ea96e7729fc1be71b6ef7a12db1788e529b761cdff706a1cff1','2ac33b12296f6e9ba9eee3f927c2ac4c453385f616019c1a1594437b2df0fd0f');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c2d17ae56250eec808c7','req_1a2c2d17b47190684a9ec72',NULL,'system','request','accepted','9e076e1faae4c8f7b2aa170e8d309d764af0aa82d5028df1fa4334efc9d16835','4d2a15f98774175a51176ea7485bf673c8b31d700c09a58069182054edbbd0c8');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c2d17b48f602f6e45f97',NULL,NULL,'system','start','accepted','bdd61c72333d4448e275469798d23260067aa3e809c4f699edf1d2b5b227482d','cfd27f423dea45eff7b528d313fc2b1f024efe54ecaa55b7d3fd09edebeeb8f2');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c2d17b4abb095b2ded07',NULL,NULL,'system','start','accepted','311273aed7d31cc54330e25cdcbabfa779d3c421e76dc69ec03ed5204524c5f0','5ab551b98246fb3ca6105789b6cc8f4f38641a0d68c33a414fd53eb569058f04');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c2d17b4abb095b2ded07','req_1a2c2d17b4b696b3e4210ca',NULL,'system','request','accepted','47d303813f9c6ce65fcf0edfbb735a1e3936350acc866f6e721834adaf474c1d','ee9d1dc36c301d4de646d6baf635030c5a8e90ec2c8fd5b023bc9cd762fb3b20');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c2d17b4cb79be16a4802',NULL,NULL,'system','start','accepted','9bea3fd07bd63c008206e53f535410b6fb9c86ed68b489ed9a99c01fbf8a397d','7d4ec383fb1651d820e51e0abcbc13373f40295978a6d401cddf3483d25254d5');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c2d17b4cb79be16a4802','req_1a2c2d17b4dd39a5e98c140',NULL,'system','request','accepted','91c38b0c93efb4830999c1b90f3470adf3f37ce74edbd4dd5777e43bbb293df3','3d13215dc74cf2bfd94e831b4f4c6cab1c12acab5b34f6e1d749044ed146f3af');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c2d17b4e0d7fe3a4ce44',NULL,NULL,'system','start','accepted','e1958051d0f6403922626bf2a6b2868b5589cf52cd71087d3b76584130588b6a','79898d9dff2964c090ca0c6f9ad019371e34139e1b8f8493704c5c768967442f');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c2d17b4e0d7fe3a4ce44','req_1a2c2d17b4f0ceb34620f26',NULL,'system','request','accepted','eb1b32e675c14e87adb02c80a5232bda5401dc8176f3bd1b50e474607bb30225','7066fd47ac16f8191ea1ad8875f7da200287359871b369a59a1d461718860f69');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c2d17b4f71982f64b790',NULL,NULL,'system','start','accepted','02c477eaf4ba94a377bba8f6fe6d89fb8d6257f722a128be3d11b86d80b6b255','d4ca9b9ed80404500ef7bb013bee1dee8657a2ae579e02e01b3eedb202f4725c');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c2d17b4f71982f64b790',NULL,NULL,'system','fail','accepted','6ab29cfa7f4e23ce804417fd25c0931d5c15c189ecb4d2ea2f907fbeaac14f08','88fcd09c1249c33b72ba2e87303ca84aa6069e5f05eb7a8970b152cc8436fd5c');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c2d17b4f71982f64b790','req_1a2c2d17b54389c6e020cb0',NULL,'system','request','accepted','7bc7cce2660a274dd04a5593401f124945bbf1a017449e20bed087367fcd1af2','949d5ed74133d4d0ebdea7df6c4ba94fcc45646116dbcedf27c51ecc404ca9f9');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c2d17b4f71982f64b790','req_1a2c2d17b5424986ca08a19',NULL,'system','request','accepted','48ff266664bf19974e11a707fb5eea5bc2f401626a7d82b4d40f97823c3b90dd','09e925a8cb0bc954746f9b882170db88c8e06e4201c42abaf1751b0d4e07013e');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c2d17b558d72116a9649',NULL,NULL,'system','start','accepted','5b1d45e5eedbfe020464b6f3b8ea76136459e26ade624e7571746dc337cf3ea3','21e92145f1436cd39b37edf162cc87a8c1f2e7d6ed96b3a330e57b4159764c13');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c2d17b558d72116a9649','req_1a2c2d17b56508a99353181',NULL,'system','request','accepted','5ab60a543fc82ec99213c1bdd26ab2193e9d41e8355f27cbad9f4f5bda49ca7c','98ac0598baed55385404f4496168d5bfa69fd0ce97668061afaed9d90223a801');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c2d17b57cea3bfdb3b19',NULL,NULL,'system','start','accepted','f4cbd0e9e58190de3d494c8870acebc2c6ddcde237f5097b8d6cca087d71e71c','b4973d3b1695addda19a045306727816dc75602d34e4b3c5c7c177a2569270dc');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c2d17b57cea3bfdb3b19','req_1a2c2d17b62bea9c721cf28',NULL,'system','request','accepted','7a1d3ac799354a2bf9e29c5ff1a5922dcbbb3f2f911ead44e97a3ec453410b3b','7248ad8d4c9a473d0ad916cb23dac199fe5ad6069222e8f95255b0e2318022fa');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c2d17adf8afb020acfb6','req_1a2c2d17ae1755d65c1912d',NULL,'ana','approve','accepted','02927d7038181d09d91905d925cc1b286fb9c3c2b06e25356e4abc9e73ba674c','b67e5b6018c9241498fabf8e01b35bb0649ba1fedb7b63dc54d59c5d97028c3e');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c2d17adf8afb020acfb6','req_1a2c2d17b99158a25aee6c6',NULL,'system','request','accepted','67f5dbe5ef7818b8d33f2a080919559ad0fabad601cd284076b04febe9a095a4','6360d187ad10d4d2e292b0f637db40439033bf7b77942cdd9db0d7e03fa95af5');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c2d17b4f71982f64b790','req_1a2c2d17b5424986ca08a19',NULL,'ana','approve','accepted','c57060562b7ca7d46e2482a5dfd9e34da90250cd95a3c89bf8eb8a989be25980','a11b300f72828df47e2ee3e20c5cb2e5fec1495c2a4de3a229c70bc1cd3e4cc7');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c2d17b558d72116a9649','req_1a2c2d17b56508a99353181',NULL,'ana','approve','accepted','b7e6f5c72daa42d45947b393a1adbd532a225904eb7bb1d1394afd8ba5d438b6','9e5fa1dac191999ddedb1887a7b990f6824d5f7500388050709907d3b1345f40');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c2d17b57cea3bfdb3b19','req_1a2c2d17b62bea9c721cf28',NULL,'ana','edit','accepted','7868ed063d5b8c72956826d859ecbc9315cf4c3f41464a828957d297b101c3bc','2b69d63656d5dc215d40cbd8fdcc1a848f669027e62b0c0744348a71e6d18447');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c2d17b57cea3bfdb3b19','req_1a2c2d17b9e995ed4ef2acc',NULL,'system','request','accepted','35508ee1528006e5c4285b0ed76e9d860a7f10c1f48ecac4a0973cc4f978acdd','0bca0d3df9cb821ebe203d123ccda19b79d3520ae0aa42fe91537b7b4cae7b26');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c2d17b4abb095b2ded07',NULL,NULL,'system','cancel','accepted','17aa4f9725e86e7ac2841cc1d8f3a656002383eaeba7b604395a8a74ce3e0579','cd07106d7627e2d7b4d1a1e17f44a84fbe2c26d5eee6145eed9fa7bb3f1770c3');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c2d17b4cb79be16a4802',NULL,NULL,'system','cancel','accepted','9269fa0150b20304b438060ddc7012b45058c398ae9810bb756ec433a9722fcf','d35129efa870dc13b472240694baac0d2d7e8dca04b183a01e327abf6fd3ccd7');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c2d17b4cb79be16a4802',NULL,NULL,'system','erase','accepted',NULL,'b997cc86ec37845a0371ab7a331ef4a1e5bae8fe4daff840b2ac655072f9f3dd');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c2d17b4e0d7fe3a4ce44','req_1a2c2d17b4f0ceb34620f26',NULL,'ana','approve','accepted','c05eccad5220821aec8c677fb16e2b4474d15d5e33d79ac7d84a09ceef380340','4a933d3e7bb497211a4b48fe93761516660c3a99aa3d755a59120423304bb587');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c2d17b4e0d7fe3a4ce44',NULL,NULL,'system','stick','accepted','59c1cf53163d853671cff9225dd68c6516e0e372e8cad65f5734995a95f3ee7f','bf40967f3dfaa740bda1fdc1200f69f6dc20975a27a609195f3908879fbb404a');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c2d17baf1c71bc2145b1',NULL,1,'sam','start','accepted','2c1c66699f8710ad67d13583b29986430a65ad39c4ef5a3e81d7edd49af446b2','adebfe7c72de39e9f143e66d62c0cdfe5dd675e9aa1faa1fb0c3747b06b7ee1a');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c2d17baf1c71bc2145b1','req_1a2c2d17bb9813fbe05cea2',1,'system','request','accepted','e9285a456753c5cf0314677d39f9809c891cb94c56f4159514443cd3c0edf7a0','df27e95c1a8d32dbbd92c95019031421e00841e39b0820bc0210cb3331365988');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c2d17bbb5ee45df22f59',NULL,2,'system','import','accepted',NULL,'74b864a6007cc84e883c1b2c2b8fa5675cb536729669f8ebe51e9b33d264f031');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','b14d712a6878676725ba19fd48ec725913faaca89e005281fc1acf7ee953defc','da6d710ed165fb451d7419a4f295a22574d00ee71ccead483cca91381fd8058e');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c2d17bbfe7ca72bbe32d',NULL,'system','request','accepted','17828fd16123d1ea2d3cee4e7548c63935f9b434fd89da3fe9ef611d0ecaba59','05a8e9d474834ab3004027e5e1f0a95cb760fb37ae33af29eb29a520d955b330');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c2d17bc13ab5d8e383aa',NULL,NULL,'system','start','accepted','96c8e8b7b75780f13d14dbdfa670ecf6d534cc00434e527f4bc97f90500ccc6c','859d3a7fc9dd9ecf8f7b401f1b153e7eda198df8b277df58cf9c0d6d55d6ca6a');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'e80a78d478c53e3a2b5aeca9598d0d6b86abdca7ceffe83251d9a2bcc1e6fbd8');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c2d17bce5522d943f96b',NULL,NULL,'system','start','accepted','33ae771e9160e21ec695284e6a8c4fc758b94f513a25ae20682849e39840cec4','cb8b4ea82ff0599070ae70f2f2f0b2d9d56aaf14a192ae85bbff1e08d63f5878');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c2d17bda8c6d0dcd0a30',NULL,NULL,'system','start','accepted','83789af914360b00b5359a324e1127edcdcde31c64d019a534ece59d4ece97c2','67309c766884394199148fc708ff2dcf5089625ce6ea3996fe7bc42a29810380');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'1ed877f03a3303e1ee225550cd2c3710','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'2d291cee053099acd4f5346e69b28e4b','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'e981ba66709c48d2aae1acafc14ab3c0','{"kind":"failure","policy":"(admins)","seal":"1d13cc15f0ae97ee25dda1e05efccffb"}');
INSERT INTO "audit_details" VALUES(4,'a6f68c9846d6aea395a6ca16294e6795','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'fc8bd416fcd58ce9eda3be72a19b203a','{"kind":"effect","policy":"(admins)","seal":"e777bfbc0220814093e03598b6c6653c"}');
INSERT INTO "audit_details" VALUES(6,'0923ef537c9c4c4f3ffad029ee10c30d','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'72d884ef37301f4c35be7bc3459d6989','{"kind":"confirm","policy":"default","seal":"a27f92bea33864654b094485783b8e1d"}');
INSERT INTO "audit_details" VALUES(8,'90133e046ed7b3ed27665bb40bcb72a1','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'2d39e2d015af1463319e6ac1916470dc','{"kind":"plain","policy":"default","seal":"2185b7172855171ec9eb19072095e987"}');
INSERT INTO "audit_details" VALUES(10,'ee84dc8eabae5a7904bac00599dd9861','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'4124a989506977d35c38b31503c0341c','{"kind":"tool","policy":"default","seal":"ffa473fb7f80f72654daa2622a9de4b2"}');
INSERT INTO "audit_details" VALUES(12,'bddc3ea6ebfd23b27af5af95718ecc53','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'a6c2a4e2d1e7191704a66aa992f2ae12','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'034c287d30cb9f973cf3385a95ec7cfa','{"kind":"plain","policy":"default","seal":"9377036f138297cf2a8ff7b86b32a3d8"}');
INSERT INTO "audit_details" VALUES(17,'b85ef872d2ad98fc8eaf34685a76c5e8','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'98a5c039d7b01161d7daf43a44b7502a','{"kind":"plain","policy":"default","seal":"c1ca9fb07a772af769c1f04a2ab7793f"}');
INSERT INTO "audit_details" VALUES(19,'ae86daa019c927defecd786bde885374','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'26aaa444717e609690a8812ca5f64fb7','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'d21e082a9ce402c9729081bddd89751d','{"kind":"failure","policy":"(admins)","seal":"afc8d42291ec8ad72917bcba895d1a30"}');
INSERT INTO "audit_details" VALUES(22,'f4077c5f2c1f9af9ae4c3807f774e9e7','{"kind":"plain","policy":"default","seal":"3b76a40a8607e8b255657b40e45509c1"}');
INSERT INTO "audit_details" VALUES(23,'238db6a62b6be609f3ef46180f49a84c','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'e6c49e13ac199b89d9c4e17a4b5ec4b4','{"kind":"plain","policy":"pair","quorum":2,"seal":"38566166826698c5e984782b6bd06026"}');
INSERT INTO "audit_details" VALUES(25,'68c811406ed6817634caf737ee61eb47','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'5bacecc57066f6cd87cee59b899cf63c','{"kind":"tool","policy":"pair","quorum":2,"seal":"4ac46dad8edb2d8873fbceb9d88de8af"}');
INSERT INTO "audit_details" VALUES(27,'c5dd0e8178f712515b5d6d119654c33e','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'2b959fbef383c2bbb87d7f15b122f9f4','{"kind":"form","policy":"default","seal":"999491002df75a20f0b0cb6bae1a495d"}');
INSERT INTO "audit_details" VALUES(29,'31dacf89c1d6d77a7e3f2b5d572ab359','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'62f6a021cc611a0b2c8307aeee44ee95','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'e66e52570bb96d435f0553a47f7920ff','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'6298a1a501b1f551dbcaf3585101e3fd','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c2d17b62bea9c721cf28","seal":"5f06fd453dfe4dc4ffdd099f79b26cad","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'39f852995538720424641147f2a8929d','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'4e2d906cbcb474756ebd37075759b570','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'04581cfbc53cc969af8c234320f1fe6f','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'6c9f3f97f0f54bc9038aa532afc02cec','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'58f4bb8253140174d64ec246fcabcb19','{"kind":"draft","policy":"default","seal":"a7330b29cb1234a0efd9c6f6a9eb2049"}');
INSERT INTO "audit_details" VALUES(41,'29b1cff2263b6c8bc3be727b40d212bc','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'ccfe7ab642b836e4ff8126934c07aedb','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'7a4e3ce9996346d52224f773b1b72c20','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'573706257e56be483944815ab5ee9968','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'dbe9e238ab0e19092600834a3e47a36d','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'67309c766884394199148fc708ff2dcf5089625ce6ea3996fe7bc42a29810380');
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
INSERT INTO "effects" VALUES('b72cc0015d1e22a9c3d7c5175b97138a','run_1a2c2d17addfffba5830f06',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('a764f2f9b9f8871f895fd930f527436a','run_1a2c2d17bc13ab5d8e383aa',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c2d17ad82fff3f5ba6f9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c2d17ad82fff3f5ba6f9',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c2d17addfffba5830f06',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c2d17addfffba5830f06',1700000000.0,'request','pay@1','{"request":"req_1a2c2d17ade2df8c6dbacd2","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c2d17adf8afb020acfb6',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c2d17adf8afb020acfb6',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c2d17adf8afb020acfb6',1700000000.0,'request','twice@1','{"request":"req_1a2c2d17ae1755d65c1912d"}');
INSERT INTO "events" VALUES(8,'run_1a2c2d17ae24f0f24bde6a6',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c2d17ae24f0f24bde6a6',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c2d17ae4a795e6477bf4","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c2d17ae56250eec808c7',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c2d17ae56250eec808c7',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c2d17ae56250eec808c7',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c2d17b47190684a9ec72","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c2d17b48f602f6e45f97',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c2d17b48f602f6e45f97',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c2d17b4abb095b2ded07',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c2d17b4abb095b2ded07',1700000000.0,'request','legal@1','{"request":"req_1a2c2d17b4b696b3e4210ca","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c2d17b4cb79be16a4802',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c2d17b4cb79be16a4802',1700000000.0,'request','legal@1','{"request":"req_1a2c2d17b4dd39a5e98c140"}');
INSERT INTO "events" VALUES(19,'run_1a2c2d17b4e0d7fe3a4ce44',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c2d17b4e0d7fe3a4ce44',1700000000.0,'request','legal@1','{"request":"req_1a2c2d17b4f0ceb34620f26","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c2d17b4f71982f64b790',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c2d17b4f71982f64b790',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c2d17b4f71982f64b790',1700000000.0,'request','legal@1','{"request":"req_1a2c2d17b5424986ca08a19","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c2d17b558d72116a9649',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c2d17b558d72116a9649',1700000000.0,'request','board@1','{"request":"req_1a2c2d17b56508a99353181","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c2d17b57cea3bfdb3b19',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c2d17b57cea3bfdb3b19',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c2d17b57cea3bfdb3b19',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c2d17b62bea9c721cf28","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c2d17adf8afb020acfb6',1700000000.0,'answer','twice@1','{"request":"req_1a2c2d17ae1755d65c1912d","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c2d17adf8afb020acfb6',1700000000.0,'request','twice@1','{"request":"req_1a2c2d17b99158a25aee6c6"}');
INSERT INTO "events" VALUES(31,'run_1a2c2d17b4f71982f64b790',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d17b5424986ca08a19","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c2d17b57cea3bfdb3b19',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c2d17b9e995ed4ef2acc","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c2d17b4abb095b2ded07',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c2d17b4cb79be16a4802',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c2d17b4e0d7fe3a4ce44',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d17b4f0ceb34620f26","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c2d17b4e0d7fe3a4ce44',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c2d17baf1c71bc2145b1',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c2d17baf1c71bc2145b1',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c2d17baf1c71bc2145b1',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c2d17baf1c71bc2145b1',1700000000.0,'request','review_reply@1','{"request":"req_1a2c2d17bb9813fbe05cea2"}');
INSERT INTO "events" VALUES(41,'run_1a2c2d17bc13ab5d8e383aa',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c2d17bce5522d943f96b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c2d17bda8c6d0dcd0a30',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "imports" VALUES(1,'run_1a2c2d17bbb5ee45df22f59',0);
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c2d17ad82fff3f5ba6f9','req_1a2c2d17adbd10be260c1a0',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c2d17addfffba5830f06','req_1a2c2d17ade2df8c6dbacd2',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(3,'card','run_1a2c2d17adf8afb020acfb6','req_1a2c2d17ae1755d65c1912d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(4,'card','run_1a2c2d17ae24f0f24bde6a6','req_1a2c2d17ae4a795e6477bf4',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(5,'card','run_1a2c2d17ae56250eec808c7','req_1a2c2d17b47190684a9ec72',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(6,'card','run_1a2c2d17b4abb095b2ded07','req_1a2c2d17b4b696b3e4210ca',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(7,'card','run_1a2c2d17b4cb79be16a4802','req_1a2c2d17b4dd39a5e98c140',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(8,'card','run_1a2c2d17b4e0d7fe3a4ce44','req_1a2c2d17b4f0ceb34620f26',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c2d17b4f71982f64b790','req_1a2c2d17b54389c6e020cb0',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'card','run_1a2c2d17b4f71982f64b790','req_1a2c2d17b5424986ca08a19',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(11,'card','run_1a2c2d17b558d72116a9649','req_1a2c2d17b56508a99353181',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(12,'card','run_1a2c2d17b57cea3bfdb3b19','req_1a2c2d17b62bea9c721cf28',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(13,'card','run_1a2c2d17adf8afb020acfb6','req_1a2c2d17b99158a25aee6c6',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(14,'card','run_1a2c2d17b57cea3bfdb3b19','req_1a2c2d17b9e995ed4ef2acc',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c2d17b4e0d7fe3a4ce44',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(16,'card','run_1a2c2d17baf1c71bc2145b1','req_1a2c2d17bb9813fbe05cea2',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c2d17bbfe7ca72bbe32d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "requests" VALUES('req_1a2c2d17adbd10be260c1a0','run_1a2c2d17ad82fff3f5ba6f9','run_1a2c2d17ad82fff3f5ba6f9/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17ade2df8c6dbacd2','run_1a2c2d17addfffba5830f06','run_1a2c2d17addfffba5830f06/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"b72cc0015d1e22a9c3d7c5175b97138a","about":null}','{"effect":"b72cc0015d1e22a9c3d7c5175b97138a","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17ae1755d65c1912d','run_1a2c2d17adf8afb020acfb6','run_1a2c2d17adf8afb020acfb6/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17ae4a795e6477bf4','run_1a2c2d17ae24f0f24bde6a6','run_1a2c2d17ae24f0f24bde6a6/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17b47190684a9ec72','run_1a2c2d17ae56250eec808c7','run_1a2c2d17ae56250eec808c7/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17b4b696b3e4210ca','run_1a2c2d17b4abb095b2ded07','run_1a2c2d17b4abb095b2ded07/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17b4dd39a5e98c140','run_1a2c2d17b4cb79be16a4802','run_1a2c2d17b4cb79be16a4802/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2c2d17b4f0ceb34620f26','run_1a2c2d17b4e0d7fe3a4ce44','run_1a2c2d17b4e0d7fe3a4ce44/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17b54389c6e020cb0','run_1a2c2d17b4f71982f64b790','run_1a2c2d17b4f71982f64b790/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17b5424986ca08a19','run_1a2c2d17b4f71982f64b790','run_1a2c2d17b4f71982f64b790/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17b56508a99353181','run_1a2c2d17b558d72116a9649','run_1a2c2d17b558d72116a9649/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17b62bea9c721cf28','run_1a2c2d17b57cea3bfdb3b19','run_1a2c2d17b57cea3bfdb3b19/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17b99158a25aee6c6','run_1a2c2d17adf8afb020acfb6','run_1a2c2d17adf8afb020acfb6/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17b9e995ed4ef2acc','run_1a2c2d17b57cea3bfdb3b19','run_1a2c2d17b57cea3bfdb3b19/clerk@1/refund@1',NULL,NULL,'req_1a2c2d17b62bea9c721cf28',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d17bb9813fbe05cea2','run_1a2c2d17baf1c71bc2145b1','run_1a2c2d17baf1c71bc2145b1/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2c2d17bbfe7ca72bbe32d',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2c2d17ad82fff3f5ba6f9','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17addfffba5830f06','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17adf8afb020acfb6','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c2d17ae1755d65c1912d','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17ae24f0f24bde6a6','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17ae56250eec808c7','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17b48f602f6e45f97','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17b4abb095b2ded07','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17b4cb79be16a4802','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17b4e0d7fe3a4ce44','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c2d17b4f0ceb34620f26','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17b4f71982f64b790','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c2d17b5424986ca08a19','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17b558d72116a9649','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17b57cea3bfdb3b19','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17baf1c71bc2145b1','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17bbb5ee45df22f59','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17bc13ab5d8e383aa','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17bce5522d943f96b','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d17bda8c6d0dcd0a30','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL);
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
INSERT INTO "steps" VALUES('run_1a2c2d17ad82fff3f5ba6f9/crash@1','run_1a2c2d17ad82fff3f5ba6f9',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17addfffba5830f06/pay@1','run_1a2c2d17addfffba5830f06',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17adf8afb020acfb6/twice@1','run_1a2c2d17adf8afb020acfb6',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c2d17b99158a25aee6c6',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c2d17ae1755d65c1912d","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17ae24f0f24bde6a6/inner@1','run_1a2c2d17ae24f0f24bde6a6',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17ae24f0f24bde6a6/inner@1/legal@1','run_1a2c2d17ae24f0f24bde6a6','run_1a2c2d17ae24f0f24bde6a6/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c2d17ae4a795e6477bf4',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17ae24f0f24bde6a6/inner@1/both@1','run_1a2c2d17ae24f0f24bde6a6','run_1a2c2d17ae24f0f24bde6a6/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c2d17ae24f0f24bde6a6/inner@1/both@1/finance@1','run_1a2c2d17ae24f0f24bde6a6','run_1a2c2d17ae24f0f24bde6a6/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c2d17ae56250eec808c7/cashier@1','run_1a2c2d17ae56250eec808c7',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:20:38.135928Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:20:38.136449Z","instructions":null,"kind":"request","run_id":"01a2c2d1-7ae7-7454-a241-0ffae0f67c26","conversation_id":"01a2c2d1-7ae7-7454-a241-0ffb2ab16001","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_cbc06e2a30c44b6382e007f117383dd5","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:20:38.139306Z","request_timestamp":"2026-12-29T17:20:38.138641Z","duration":"PT0.000823S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d1-7ae7-7454-a241-0ffae0f67c26","conversation_id":"01a2c2d1-7ae7-7454-a241-0ffb2ab16001","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_cbc06e2a30c44b6382e007f117383dd5"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17ae56250eec808c7/cashier@1/refund@1','run_1a2c2d17ae56250eec808c7','run_1a2c2d17ae56250eec808c7/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c2d17b47190684a9ec72','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d17b4e0d7fe3a4ce44/legal@1','run_1a2c2d17b4e0d7fe3a4ce44',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c2d17b4f0ceb34620f26',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17b4f71982f64b790/crash@1','run_1a2c2d17b4f71982f64b790',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17b4f71982f64b790/legal@1','run_1a2c2d17b4f71982f64b790',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c2d17b5424986ca08a19',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17b558d72116a9649/board@1','run_1a2c2d17b558d72116a9649',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c2d17b56508a99353181',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17b57cea3bfdb3b19/clerk@1','run_1a2c2d17b57cea3bfdb3b19',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:20:38.235767Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:20:38.236185Z","instructions":null,"kind":"request","run_id":"01a2c2d1-7b59-760a-8053-3a0e8222e5e5","conversation_id":"01a2c2d1-7b59-760a-8053-3a0f3c058880","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_8b56a1e9369147e2a9c20988dc180821","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:20:38.238277Z","request_timestamp":"2026-12-29T17:20:38.237952Z","duration":"PT0.000479S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d1-7b59-760a-8053-3a0e8222e5e5","conversation_id":"01a2c2d1-7b59-760a-8053-3a0f3c058880","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_8b56a1e9369147e2a9c20988dc180821"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17b57cea3bfdb3b19/clerk@1/refund@1','run_1a2c2d17b57cea3bfdb3b19','run_1a2c2d17b57cea3bfdb3b19/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c2d17b9e995ed4ef2acc','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d17baf1c71bc2145b1/review_reply@1','run_1a2c2d17baf1c71bc2145b1',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c2d17bb9813fbe05cea2',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c2d17bc13ab5d8e383aa/charge@1','run_1a2c2d17bc13ab5d8e383aa',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17bce5522d943f96b/ship@1','run_1a2c2d17bce5522d943f96b',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d17bda8c6d0dcd0a30/hang@1','run_1a2c2d17bda8c6d0dcd0a30',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c2d17bbfe7ca72bbe32d','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c2d17ae1755d65c1912d','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c2d17b5424986ca08a19','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c2d17b56508a99353181','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c2d17b9e995ed4ef2acc','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c2d17b4f0ceb34620f26','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c2d17bbfe7ca72bbe32d','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_replies_case_number ON replies (case_number);
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');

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
INSERT INTO "admissions" VALUES(1,'run_1a2cc64a71d7e0b2262b996','default','sam',0,0,1000000000000.0,1700000000.0,1,1700000000.0);
INSERT INTO "admissions" VALUES(2,'run_1a2cc64aaba91213a2c6368','default','(imports)',1,0,1000000000000.0,1700000000.0,0,NULL);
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2cc649ff14f3e5ae1b00d',NULL,NULL,'system','start','accepted','5086cae23a6c22468f09ec020330fccccd75f848b52128526742e8c8ec5e124c','bc869110b9c9381cb78b03637f0d32233819ad0f47f700a5d471b94544b4bfca');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2cc649ff14f3e5ae1b00d',NULL,NULL,'system','fail','accepted','c20283314638155754d6c303b5d09784c1b28d0a6edfa4eed95645776c753ba5','7760be63ed615f728b3db959ce7755aac14d5874d4711c718d917a8897a8bd30');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2cc649ff14f3e5ae1b00d','req_1a2cc64a00d565d4d95b464',NULL,'system','request','accepted','7c81f874fcaf4f39eb6b68926453c0160652379d77ba498f22828e536302dee3','a40aebf3e8d2be6204fcc5523888c68f458289ae575d8cb1e0bd218925fba7a5');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2cc64a04560c0404c040c',NULL,NULL,'system','start','accepted','38f85aec2dd314492d8ee2ab99a4d428603f8fe8185c181c8f4c90ab0739fd04','841c80d812d19d9ea37dbf5156c319737d5ece2f5886a1df8e4ca4cf6ab76278');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2cc64a04560c0404c040c','req_1a2cc64a05d6f4afa206ec4',NULL,'system','request','accepted','ad8899705b036b6cb56bff137be3fdb2d5e6f2ac4108a881ff13b2286febf83f','9f48c47ddfcc9c9d44601a8f83ef9269f7f9a3d2e286d4bc544a75d0cbb5bd43');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2cc64a060714460f0a9fa',NULL,NULL,'system','start','accepted','12a96c412a506dacb51af43f70f444d7ec784d0cb337f7ba62e47c966a935533','b6ec3c04820db7f801c71012e801e8c1c31abc556f99ecd6ced944d9a21010fa');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2cc64a060714460f0a9fa','req_1a2cc64a0660a3cd6e0af92',NULL,'system','request','accepted','cf956dc84c8c8ffa5a5364f2d3b6e6bc53551e5919552332547318b9530f961e','1b86ce8c95f4c14d07e24ef3a535ea89c7cd9b100fada48a44b657fd1d765c05');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2cc64a0717f4a2e636de3',NULL,NULL,'system','start','accepted','9436d6084eab7e1efc8dc8e3a3c8e964da328703dc3e9b51da1220394eadeacb','e4e4b57881b14baa87d8fabb419e9d0d81d8974557157956fa5f1daafa6c6652');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2cc64a0717f4a2e636de3','req_1a2cc64a076ffa1fd2e39cb',NULL,'system','request','accepted','cac5577d4daf7495ef6a4fcb261bc152e472ed3d30361a854afb6aa08b9ad97d','f49f139f2361ab65d74db163dc98ce3db2401bb3b3f91d732522cb2f3543bfd7');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2cc64a08dd54c4a30fe88',NULL,NULL,'system','start','accepted','2e2912ec00378f3d3720599e79e85905b5fd638b13f811710a102a23aee5c10b','079a8afa974295e646fe19270212243739fe014e29d2e09ec02f8105c4b18205');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2cc64a08dd54c4a30fe88','req_1a2cc64a3984850999cbebd',NULL,'system','request','accepted','6b8df158a98346a02aba39465dadba11d2f62e5abe4ff8b2ea8317585a19e829','87945134bca9789d9b70f58094a533c38709441b1b645a288ccf4f80829db688');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2cc64a39c5d50d9ef1c84',NULL,NULL,'system','start','accepted','cfe4b7691662b6c93e51e0cff4d7c7abe6f39da5e17880da96bba00ec265d0ea','ac587239d1586656dbdeea7b69aae63ab586b7307abff6b2dc4ca83ab42b6b91');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2cc64a3b8c0125281a84a',NULL,NULL,'system','start','accepted','ef342b06f9703acfb5e27d0e31918809133b6f5114dd46f5d594b1fe049ceb28','74e8ba85796d84cbf5132527b48e1b18d3e6f50b0f1aa0e29485273de4beb09d');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2cc64a3b8c0125281a84a','req_1a2cc64a3cd03abca077cc6',NULL,'system','request','accepted','3ed01318a466859d85df3ba329c32937d25d3093107ba03bc2dd739da855c31a','4015d8ddd27f3cd0fed4ccaed63c7ece559c9e14516486e18fb18b6eef71e93a');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2cc64a3d7f399b970c465',NULL,NULL,'system','start','accepted','0d74df8014fd8a0b885c193fc5d3821de4db23c0e59d73389add676d24e24616','e4879cd1ce44803e3aedd6d33c386e67c9f58c0eb29151544c8eba92af93e004');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2cc64a3d7f399b970c465','req_1a2cc64a40b3fd19296c608',NULL,'system','request','accepted','0c463e0d3ed9702fecab5e23f6781d2f6ac18c75b1063824b66d08151f8e2e26','3d742450036c1416617f7c9361906d55e3adbad448723f31fe24a183095067fe');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2cc64a421e150224d6a58',NULL,NULL,'system','start','accepted','8f0da5961c6cf23647eee9fd8cb1ea99f377bbd687fafd7d6c5eeef6ecec2821','dbdf5b0315ce28d174825ef4c4923ccf8392e6b34ddd03b0bfde9a0bdf40123f');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2cc64a421e150224d6a58','req_1a2cc64a435c86ecfd26719',NULL,'system','request','accepted','1ee509c38bbf2322bfba4c2e11f155b82b5911a18aad9405205a94993f8c557b','70b09be68d764074c66647885c73c524571a86a102d730652ba098e7b0b14131');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2cc64a4410bd3a3f85bb1',NULL,NULL,'system','start','accepted','fb08929e872e8894ca3ddd44b960534d538e09529ca7df551f65b21d41681eca','89c2a5f6709251b03059bab127381caa115d88c6ee9793217581ef3d8d0cfbf9');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2cc64a4410bd3a3f85bb1',NULL,NULL,'system','fail','accepted','196e3fc56445ebb310d4a8e7e4a4ac813624a21a2d5be37157ae60434e4436ba','29e354e486456091ec22987fccfa166970b67a383fda2f684482d7dc435356e4');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2cc64a4410bd3a3f85bb1','req_1a2cc64a44e626348939b5b',NULL,'system','request','accepted','4e0e8eab30ec081ef46fedae948c5d7a7ec7bdda2c32bc618752c182d8faf847','a4e110281e6427ad94a58828c399578029d26698416548c82e9a6c20013fcb6d');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2cc64a4410bd3a3f85bb1','req_1a2cc64a44fb4d6e7edec38',NULL,'system','request','accepted','982af22e4865539fce9b3831ed33b3efa6c2b95b7be5db3669b93e61988d24cb','20260a3506b81873b25707fb93a68c1f5520b175f0ebf8e65747e7f3fb4df9c6');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2cc64a4599d8fd65ccebd',NULL,NULL,'system','start','accepted','8425fb5079b93e7dd7eb547d99faeb462493106e15dd96a0657ed24caa5ac9e9','8688eca16e9ba655a9468cb19865c26009b8fcea021451082d1d8a0c70b91c84');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2cc64a4599d8fd65ccebd','req_1a2cc64a46174f27c994ae9',NULL,'system','request','accepted','d2d9f49c51924ff13627377c9cdf5e534ed27100f685ade1e1203a17cdfc6715','a508bffce855328d9a54d495fe6cc6b6c60f4dab6b334711d9c0e241a7a25e55');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2cc64a46df7c3fb8c2e01',NULL,NULL,'system','start','accepted','fe53366177dd7ebf3c7e0f0ebd2ac175682cb82d91c6bdbdcb42c5c4fcf7d0a5','c38bd95d8a7788160e9a901881b2c29b361cafdbf68aed4df5c8c6eed157bcb1');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2cc64a46df7c3fb8c2e01','req_1a2cc64a4c5a33b7790ad73',NULL,'system','request','accepted','aa17cc1012b1e1dc6982e5afc15641a249b982d9227f66256592749a77bd5fc4','3e15e4cc5535bcd1f3a358046c94d3c9ce6b87d78a7ef134ba56f1b605dff18c');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2cc64a060714460f0a9fa','req_1a2cc64a0660a3cd6e0af92',NULL,'ana','approve','accepted','65a6e21e77bcb5af6ef2463abbfb0b73e2b5fb7b683a2ee6f3c24ccff3f33687','b560f24810d130d92d0f16983230c82d9974613ea4e8b7c1fecf53b399103333');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2cc64a060714460f0a9fa','req_1a2cc64a653b6fad82cfe75',NULL,'system','request','accepted','92e98dd35778be3921fd6766e4ce8da59ff5f7932ce613145489c5be8c697663','04bbf4a69ae5218dba602be38d5e4aefb0cdfd73ce4108c1a7356bf2d49166ad');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2cc64a4410bd3a3f85bb1','req_1a2cc64a44fb4d6e7edec38',NULL,'ana','approve','accepted','4b1ffcc23705d6db2335eafbe389732af679e0f80d3390d24df0fdb3448a5ce1','1cb9ea70d5433fe7c3d759782f78e07120348e3536fb843c0ff8689d3e29ab39');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2cc64a4599d8fd65ccebd','req_1a2cc64a46174f27c994ae9',NULL,'ana','approve','accepted','475c56712f08ebffbe42c46fdfd9e2199737a1c96bf41e686f10705af8628042','a306e092a965db75fddd70930795a8c2272453111ca03f09616bfbb61196ba42');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2cc64a46df7c3fb8c2e01','req_1a2cc64a4c5a33b7790ad73',NULL,'ana','edit','accepted','e8f20fc1f1b384b894ce226291336586d2e4cb6dff4bbde7623d19746a7be0ad','31be3e82c217a67dee2b2c081009acc89896bce2889789062565a7f4d7025439');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2cc64a46df7c3fb8c2e01','req_1a2cc64a689424a30e42558',NULL,'system','request','accepted','3c1222334d5e2266a9a7de5908c0c714eef3992adf4264b09d709d0ab51b4951','5c8b81f0154b5b4bfeaf06ff1a90eb274f1130757bef22145bf44e5c20249451');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2cc64a3b8c0125281a84a',NULL,NULL,'system','cancel','accepted','266203a27ec944f25fc024eaba0cb877027b00a08308c19c8781bcb1079ef71e','b1ee6126c6ddb9cfaf1d12ab27e5277d3fbe1a878bfa67b8e7fcee21b08ad11a');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2cc64a3d7f399b970c465',NULL,NULL,'system','cancel','accepted','a2a6d420335a563f2dd4cbc03a508dbf392f66fcd5e0f9e5afb3d98b26cd8326','accadf07cc21deaa42045065a22957fe9bd526ff935a71d2203ec87124daff09');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2cc64a3d7f399b970c465',NULL,NULL,'system','erase','accepted',NULL,'48811203ef4d76c362bf99940c3531dc10abac5c5e6988707fbce1e8cdbfbdf7');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2cc64a421e150224d6a58','req_1a2cc64a435c86ecfd26719',NULL,'ana','approve','accepted','0f6e4d0bbe819f21b988e356f5aa1a34205fffffe98867daa607cce63cffce0b','819cd51e19951311a6e64ee9e4dad5d41200019d93b63b46da91ddc8e6b3b594');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2cc64a421e150224d6a58',NULL,NULL,'system','stick','accepted','7fd0c002a3d20f31eda55ced367ccc5b264461de843f3e4468261fd752983db3','ea937de5eed495df7fc2589afda8bc00e629258a0705164425099cebe41e286b');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2cc64a71d7e0b2262b996',NULL,1,'sam','start','accepted','a1ecc5740e8b7ff8ef9a4fad27e929a84d1a802952e7ff238f6b59b20478f608','15b0d82bbb865abea1d74f60e2fe2ddf57d73a7b7b7625dde73388388a28c754');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2cc64a71d7e0b2262b996','req_1a2cc64aaa2935461c4644d',1,'system','request','accepted','63193637b8da2a27ab5a5864f219045f9f065db80fc282e1496d7d4ccf197ac2','1d6321d1b4707972eba219e6b3f248f342f4a38969a6ba69c378702fcf260915');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2cc64aaba91213a2c6368',NULL,2,'system','import','accepted',NULL,'4f47f835331799961c94be87361d0d6f4763343858ef911b347821879028d166');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','d6fa89b7de17de2bce0d0cdf7a49d372de1be0a1fe56624086ac4de2160e8e77','87bb75c21f28d0aa214d63eacb9ccaecb24407fb9dd461aed86bfe2ab7ca21e2');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2cc64ab081b6bddc6703d',NULL,'system','request','accepted','dbc8b4ce1ee42e97b39187961a6d4887f6ae85d1cb4d4f6a1a45c4792397f8e6','53dae406cd01dc4c5345aa8a32c403b05a7cb6cfc07150e7ee911de1a632f011');
INSERT INTO "audit" VALUES(43,1,1700000000.0,NULL,'req_1a2cc64ab17404fa5345df3',NULL,'system','request','accepted','40a73015dab6103fb039e11ba764fb0d00c0dcebe878f7427e9f5a144611bf1d','66e20b8b18a14bfa41118d4aabc794e1eb03f6c55dde9a0b1e9264d29d94cc90');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,'req_1a2cc64ab17404fa5345df3',NULL,'ana','approve','accepted','7b2aa80fe2bd57bd3a5d54de2471c346bf67fc75ab96b2a51b036641075fe1a5','4b472c92569e3e04eac35eb0b0647cc6d099b6b664280870a2deb98db09b262c');
INSERT INTO "audit" VALUES(45,1,1700000000.0,NULL,'req_1a2cc64ab2c70d9c64b1ac3',NULL,'system','request','accepted','6cddaeb65c8c51f908ff2df284f8af6d765ca4fe76bf8f633ef50ca5f28016d8','d95baf356e91b0fa9dd7de235ef352bb04345ae411b75486cfdca7ef3cbbed1a');
INSERT INTO "audit" VALUES(46,1,1700000000.0,NULL,'req_1a2cc64ab2c70d9c64b1ac3',NULL,'ana','approve','accepted','e4e8f58af726e2bf1a9a3ed9f8a538248f4488b7a4d35fe4c39fefdb7a15661d','b255f471db9ac529ee7ae019209b61572f1f99634bd60adee9f56ef3ccc23aa2');
INSERT INTO "audit" VALUES(47,1,1700000000.0,NULL,'req_1a2cc64ab17404fa5345df3',NULL,'system','use','accepted','b047497bc93287eb3adc36d7943d45c69cba17063624875a82cb03b989f21a9d','64a466929bf299d2b78283d1fa32b1da0657de4816bca5757a62b9d0bf3cf13b');
INSERT INTO "audit" VALUES(48,1,1700000000.0,NULL,'req_1a2cc64ab2c70d9c64b1ac3',NULL,'system','use','accepted','a4867902664016aecaf5dcee0dccf0bcf0bc1f475017623e41de58c93c98742d','4a3f875ef0d8e27cd1a1a55de3fd4b2347c5d204a3a04eb9d2f71b7e84bac089');
INSERT INTO "audit" VALUES(49,1,1700000000.0,NULL,'req_1a2cc64ab17404fa5345df3',NULL,'system','report','accepted','ee6889d92a2bdf4835f216f08bea1c0b0a06b7e624793d9ebc2fe3a0cbd607cc','20ac99a5db5f4fc8082faebf9b54dc6154aa221266c7dac2e048aecd083887bc');
INSERT INTO "audit" VALUES(50,1,1700000000.0,'run_1a2cc64ab5b57df6c0d9cce',NULL,NULL,'system','start','accepted','3f4509e4891caeee2d5c96b9ffe3149c4391095f2a553358fc5ddacd500bfc37','ff2b76f4b630294a2152e46e234a6c4229911f91db522c8b39cd3a1204abfbe5');
INSERT INTO "audit" VALUES(51,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'a2759d8b1dd4f20242a0fba2337936d33c37dd1386213bf56bbfeb2b8f74f498');
INSERT INTO "audit" VALUES(52,1,1700000000.0,'run_1a2cc64ab6eb5b0203e7afb',NULL,NULL,'system','start','accepted','93ed26099533a6345691990c3b947831876d06e53b0f322313e41c3f34376101','30c6ee2ad1d41e7f266d7cbda06e4aa3e81529d8398cfae33bc9fd13ce777f15');
INSERT INTO "audit" VALUES(53,1,1700000000.0,'run_1a2cc64ab86d924c6b5e1c7',NULL,NULL,'system','start','accepted','431e31702c215e6c11899115d96ecaf818dea1c769bfdfd2818173ec7faf3fa8','b0f01e22dd0404181921babcd68476492a9568503162e70f1b0fca33e7fa7d52');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'fc83376379a7bb8cdb49a2fa1bc17593','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'bec423acd55e05b1fc0f1511ecaf5182','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'bfa0f142725f5a21a9e0762c0a615dc5','{"kind":"failure","policy":"(admins)","seal":"c3f312b783aae65135ed6954942b81aa"}');
INSERT INTO "audit_details" VALUES(4,'adda134ae71d8039dcb588906988d590','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'26facfd9ec34a2d7c4df4be9c3b47053','{"kind":"effect","policy":"(admins)","seal":"3a2e4b5025816e2cd2f458d5787cc415"}');
INSERT INTO "audit_details" VALUES(6,'ad1a558e43378cf6e60675dd8264c2ca','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'cbe410d1f1464377232d1ce0af0423bd','{"kind":"confirm","policy":"default","seal":"96f7caf4905cb2f1dd276aa954079e65"}');
INSERT INTO "audit_details" VALUES(8,'51f3dfdec6e437a6793b2b7be57d59dd','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'285cd8e01cacb4da182e14af64502485','{"kind":"plain","policy":"default","seal":"cbb03d5f9df64a486292faf61898d9f5"}');
INSERT INTO "audit_details" VALUES(10,'1fa7132f090f080ddbd6ddea9354892e','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'07c07e04bc63159504b1166ad0aeeeb3','{"kind":"tool","policy":"default","seal":"6a5b1289687d424e8ddfc38c5df7bf4b"}');
INSERT INTO "audit_details" VALUES(12,'73722b7f3f4844a13ed5d66270fa91ea','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'e3455f0a7fc1c5fec1090181542978d0','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'e5b03a4727f6f0b43bcde617f6f18340','{"kind":"plain","policy":"default","seal":"4d772c567eceb4d7c559bd07e5c3c44e"}');
INSERT INTO "audit_details" VALUES(17,'2d47238289001605878651dea43a653b','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'24d4d2c6d1b51316c73f2edc1474721f','{"kind":"plain","policy":"default","seal":"6824513d2ab83661f940b30f224af3af"}');
INSERT INTO "audit_details" VALUES(19,'807c0b0fa33daad3964ebd50e94d07c4','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'5f258a1ade2791f0f4482884cdd9ef28','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'e26f5da15fcf7f6571ce194f88eb120c','{"kind":"failure","policy":"(admins)","seal":"9aef5c1fc0b8dfb24191d8e05638dbb2"}');
INSERT INTO "audit_details" VALUES(22,'f9e734ba2ea89ec8bf7d6cf79f833737','{"kind":"plain","policy":"default","seal":"43a16c5b4f88ad3d8fe9bb452afc47d1"}');
INSERT INTO "audit_details" VALUES(23,'94df1dea81d6b3cca05f925a0fd7cc0c','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'11f59ebdff25feddc1d1d08ee89040f2','{"kind":"plain","policy":"pair","quorum":2,"seal":"5815fa8239351cbfd76e8e37879ff0b7"}');
INSERT INTO "audit_details" VALUES(25,'94692899d745dcb261e82f78354f14a6','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'7b0b34c4ef4e7ad30198c800f69ec4d8','{"kind":"tool","policy":"pair","quorum":2,"seal":"6b30010d49da38b0c584ff8f386b88b4"}');
INSERT INTO "audit_details" VALUES(27,'8e95d0c03e114d9b1aa051bc836cfa9f','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'e32c32d961c6e275834ddd88a072aa7d','{"kind":"form","policy":"default","seal":"592349c506e1af58cae644741e320323"}');
INSERT INTO "audit_details" VALUES(29,'0bd644490839d23820e7cdbe2cd3d8ff','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'37103a3e9cb220d7b325052482a58233','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'297003248ca7901556cf157dea36eb82','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'421129ebb6b90c9eeecc42fd198361eb','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2cc64a4c5a33b7790ad73","seal":"e43dc8ba8a8018a1b03b8fa20fa95648","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'f5c6c12820c703e886acc75ba5b6d559','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'c122bc6238abaa002e88374332534c35','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'666c44341fcdd57b6e8e37d193b310da','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'d2333b7db57cf7a09e353a1a83731122','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'17177ac6cc0e2c2a0c2603fb2e5666c0','{"kind":"draft","policy":"default","seal":"dfc4d7d7d9241277dcc23ce9e2f197bf"}');
INSERT INTO "audit_details" VALUES(41,'f534cce8ada7b19a27ce152838ae6ee4','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'429dcb0fb77e9c98c6839aad6b6dbcf2','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'03059470ebbef01451e9769f4963a4ae','{"kind":"confirm","policy":"default","seal":"4dffe1fe2368ffdfbd44f1ffb7b47e3e"}');
INSERT INTO "audit_details" VALUES(44,'6ce763a44ca98b9cf312fef4691fdf3c','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(45,'64a67ba6f6ab3485d401c748c64ddb81','{"kind":"confirm","policy":"default","seal":"79ca4531112349aed7f1b3a0b225534d"}');
INSERT INTO "audit_details" VALUES(46,'e6684aaa7c8dd2aedffc4c1ab0449274','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(47,'85165a22b08f8811ab4af6c5ae46d6a7','{"token":"ci","report_within":60}');
INSERT INTO "audit_details" VALUES(48,'24cdac8a15d73230bb144cc3c96a95ec','{"token":"ci","report_within":60}');
INSERT INTO "audit_details" VALUES(49,'477fefab4c958a3d030d1c02bacebb82','{"token":"ci","ok":false,"message":"The disk is full"}');
INSERT INTO "audit_details" VALUES(50,'857e225ecb4737a73dadae72b192c221','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(52,'c6c032a04b91afd62d3595897acea68a','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(53,'6745d6f9fb37d94abd4574523b3786ce','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,53,'b0f01e22dd0404181921babcd68476492a9568503162e70f1b0fca33e7fa7d52');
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
INSERT INTO "effects" VALUES('c9ff6c7b2ae736fd154ff975c9d0afd7','run_1a2cc64a04560c0404c040c',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('14dea9f26bfa6510cfa0c6525e435948','run_1a2cc64ab5b57df6c0d9cce',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2cc649ff14f3e5ae1b00d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2cc649ff14f3e5ae1b00d',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2cc64a04560c0404c040c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2cc64a04560c0404c040c',1700000000.0,'request','pay@1','{"request":"req_1a2cc64a05d6f4afa206ec4","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2cc64a060714460f0a9fa',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2cc64a060714460f0a9fa',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2cc64a060714460f0a9fa',1700000000.0,'request','twice@1','{"request":"req_1a2cc64a0660a3cd6e0af92"}');
INSERT INTO "events" VALUES(8,'run_1a2cc64a0717f4a2e636de3',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2cc64a0717f4a2e636de3',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2cc64a076ffa1fd2e39cb","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2cc64a08dd54c4a30fe88',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2cc64a08dd54c4a30fe88',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2cc64a08dd54c4a30fe88',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2cc64a3984850999cbebd","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2cc64a39c5d50d9ef1c84',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2cc64a39c5d50d9ef1c84',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2cc64a3b8c0125281a84a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2cc64a3b8c0125281a84a',1700000000.0,'request','legal@1','{"request":"req_1a2cc64a3cd03abca077cc6","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2cc64a3d7f399b970c465',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2cc64a3d7f399b970c465',1700000000.0,'request','legal@1','{"request":"req_1a2cc64a40b3fd19296c608"}');
INSERT INTO "events" VALUES(19,'run_1a2cc64a421e150224d6a58',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2cc64a421e150224d6a58',1700000000.0,'request','legal@1','{"request":"req_1a2cc64a435c86ecfd26719","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2cc64a4410bd3a3f85bb1',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2cc64a4410bd3a3f85bb1',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2cc64a4410bd3a3f85bb1',1700000000.0,'request','legal@1','{"request":"req_1a2cc64a44fb4d6e7edec38","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2cc64a4599d8fd65ccebd',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2cc64a4599d8fd65ccebd',1700000000.0,'request','board@1','{"request":"req_1a2cc64a46174f27c994ae9","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2cc64a46df7c3fb8c2e01',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2cc64a46df7c3fb8c2e01',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2cc64a46df7c3fb8c2e01',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2cc64a4c5a33b7790ad73","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2cc64a060714460f0a9fa',1700000000.0,'answer','twice@1','{"request":"req_1a2cc64a0660a3cd6e0af92","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2cc64a060714460f0a9fa',1700000000.0,'request','twice@1','{"request":"req_1a2cc64a653b6fad82cfe75"}');
INSERT INTO "events" VALUES(31,'run_1a2cc64a4410bd3a3f85bb1',1700000000.0,'answer','legal@1','{"request":"req_1a2cc64a44fb4d6e7edec38","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2cc64a46df7c3fb8c2e01',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2cc64a689424a30e42558","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2cc64a3b8c0125281a84a',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2cc64a3d7f399b970c465',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2cc64a421e150224d6a58',1700000000.0,'answer','legal@1','{"request":"req_1a2cc64a435c86ecfd26719","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2cc64a421e150224d6a58',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2cc64a71d7e0b2262b996',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2cc64a71d7e0b2262b996',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2cc64a71d7e0b2262b996',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2cc64a71d7e0b2262b996',1700000000.0,'request','review_reply@1','{"request":"req_1a2cc64aaa2935461c4644d"}');
INSERT INTO "events" VALUES(41,'run_1a2cc64ab5b57df6c0d9cce',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2cc64ab6eb5b0203e7afb',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2cc64ab86d924c6b5e1c7',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2cc649ff14f3e5ae1b00d','req_1a2cc64a00d565d4d95b464',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2cc64a04560c0404c040c','req_1a2cc64a05d6f4afa206ec4',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2cc64a060714460f0a9fa','req_1a2cc64a0660a3cd6e0af92',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2cc64a0717f4a2e636de3','req_1a2cc64a076ffa1fd2e39cb',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2cc64a08dd54c4a30fe88','req_1a2cc64a3984850999cbebd',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2cc64a3b8c0125281a84a','req_1a2cc64a3cd03abca077cc6',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2cc64a3d7f399b970c465','req_1a2cc64a40b3fd19296c608',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2cc64a421e150224d6a58','req_1a2cc64a435c86ecfd26719',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2cc64a4410bd3a3f85bb1','req_1a2cc64a44e626348939b5b',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2cc64a4410bd3a3f85bb1','req_1a2cc64a44fb4d6e7edec38',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2cc64a4599d8fd65ccebd','req_1a2cc64a46174f27c994ae9',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2cc64a46df7c3fb8c2e01','req_1a2cc64a4c5a33b7790ad73',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2cc64a060714460f0a9fa','req_1a2cc64a653b6fad82cfe75',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2cc64a46df7c3fb8c2e01','req_1a2cc64a689424a30e42558',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2cc64a421e150224d6a58',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2cc64a71d7e0b2262b996','req_1a2cc64aaa2935461c4644d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2cc64ab081b6bddc6703d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(18,'card',NULL,'req_1a2cc64ab17404fa5345df3',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,3,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(19,'card',NULL,'req_1a2cc64ab2c70d9c64b1ac3',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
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
INSERT INTO "requests" VALUES('req_1a2cc64a00d565d4d95b464','run_1a2cc649ff14f3e5ae1b00d','run_1a2cc649ff14f3e5ae1b00d/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a05d6f4afa206ec4','run_1a2cc64a04560c0404c040c','run_1a2cc64a04560c0404c040c/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"c9ff6c7b2ae736fd154ff975c9d0afd7","about":null}','{"effect":"c9ff6c7b2ae736fd154ff975c9d0afd7","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a0660a3cd6e0af92','run_1a2cc64a060714460f0a9fa','run_1a2cc64a060714460f0a9fa/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a076ffa1fd2e39cb','run_1a2cc64a0717f4a2e636de3','run_1a2cc64a0717f4a2e636de3/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a3984850999cbebd','run_1a2cc64a08dd54c4a30fe88','run_1a2cc64a08dd54c4a30fe88/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a3cd03abca077cc6','run_1a2cc64a3b8c0125281a84a','run_1a2cc64a3b8c0125281a84a/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a40b3fd19296c608','run_1a2cc64a3d7f399b970c465','run_1a2cc64a3d7f399b970c465/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a435c86ecfd26719','run_1a2cc64a421e150224d6a58','run_1a2cc64a421e150224d6a58/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a44e626348939b5b','run_1a2cc64a4410bd3a3f85bb1','run_1a2cc64a4410bd3a3f85bb1/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a44fb4d6e7edec38','run_1a2cc64a4410bd3a3f85bb1','run_1a2cc64a4410bd3a3f85bb1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a46174f27c994ae9','run_1a2cc64a4599d8fd65ccebd','run_1a2cc64a4599d8fd65ccebd/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a4c5a33b7790ad73','run_1a2cc64a46df7c3fb8c2e01','run_1a2cc64a46df7c3fb8c2e01/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a653b6fad82cfe75','run_1a2cc64a060714460f0a9fa','run_1a2cc64a060714460f0a9fa/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64a689424a30e42558','run_1a2cc64a46df7c3fb8c2e01','run_1a2cc64a46df7c3fb8c2e01/clerk@1/refund@1',NULL,NULL,'req_1a2cc64a4c5a33b7790ad73',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64aaa2935461c4644d','run_1a2cc64a71d7e0b2262b996','run_1a2cc64a71d7e0b2262b996/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null,"mailbox":"default","sender":null}',1,'dana@example.com',0,2,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64ab081b6bddc6703d',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64ab17404fa5345df3',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy reported?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
INSERT INTO "requests" VALUES('req_1a2cc64ab2c70d9c64b1ac3',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy promised?"',NULL,'{"token":"ci"}',NULL,NULL,0,1,1000000000000.0);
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
INSERT INTO "runs" VALUES('run_1a2cc649ff14f3e5ae1b00d','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a04560c0404c040c','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a060714460f0a9fa','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2cc64a0660a3cd6e0af92','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a0717f4a2e636de3','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a08dd54c4a30fe88','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a39c5d50d9ef1c84','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a3b8c0125281a84a','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a3d7f399b970c465','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a421e150224d6a58','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2cc64a435c86ecfd26719','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a4410bd3a3f85bb1','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2cc64a44fb4d6e7edec38','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a4599d8fd65ccebd','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a46df7c3fb8c2e01','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64a71d7e0b2262b996','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64aaba91213a2c6368','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64ab5b57df6c0d9cce','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64ab6eb5b0203e7afb','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
INSERT INTO "runs" VALUES('run_1a2cc64ab86d924c6b5e1c7','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL,2,1000000000000.0);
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
INSERT INTO "steps" VALUES('run_1a2cc649ff14f3e5ae1b00d/crash@1','run_1a2cc649ff14f3e5ae1b00d',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a04560c0404c040c/pay@1','run_1a2cc64a04560c0404c040c',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a060714460f0a9fa/twice@1','run_1a2cc64a060714460f0a9fa',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2cc64a653b6fad82cfe75',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2cc64a0660a3cd6e0af92","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a0717f4a2e636de3/inner@1','run_1a2cc64a0717f4a2e636de3',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a0717f4a2e636de3/inner@1/legal@1','run_1a2cc64a0717f4a2e636de3','run_1a2cc64a0717f4a2e636de3/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2cc64a076ffa1fd2e39cb',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a0717f4a2e636de3/inner@1/both@1','run_1a2cc64a0717f4a2e636de3','run_1a2cc64a0717f4a2e636de3/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2cc64a0717f4a2e636de3/inner@1/both@1/finance@1','run_1a2cc64a0717f4a2e636de3','run_1a2cc64a0717f4a2e636de3/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2cc64a08dd54c4a30fe88/cashier@1','run_1a2cc64a08dd54c4a30fe88',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-31T13:57:56.627065Z","part_kind":"user-prompt"}],"timestamp":"2026-12-31T13:57:56.635376Z","instructions":null,"kind":"request","run_id":"01a2cc64-a092-766b-8c44-be3f2a4cfdc6","conversation_id":"01a2cc64-a092-766b-8c44-be4052b72c70","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_4726b34ec4cf4b57bb1ede9526b5ebc1","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-31T13:57:56.668662Z","request_timestamp":"2026-12-31T13:57:56.643369Z","duration":"PT0.025646S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2cc64-a092-766b-8c44-be3f2a4cfdc6","conversation_id":"01a2cc64-a092-766b-8c44-be4052b72c70","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_4726b34ec4cf4b57bb1ede9526b5ebc1"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a08dd54c4a30fe88/cashier@1/refund@1','run_1a2cc64a08dd54c4a30fe88','run_1a2cc64a08dd54c4a30fe88/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2cc64a3984850999cbebd','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2cc64a421e150224d6a58/legal@1','run_1a2cc64a421e150224d6a58',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2cc64a435c86ecfd26719',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a4410bd3a3f85bb1/crash@1','run_1a2cc64a4410bd3a3f85bb1',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a4410bd3a3f85bb1/legal@1','run_1a2cc64a4410bd3a3f85bb1',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2cc64a44fb4d6e7edec38',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a4599d8fd65ccebd/board@1','run_1a2cc64a4599d8fd65ccebd',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2cc64a46174f27c994ae9',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a46df7c3fb8c2e01/clerk@1','run_1a2cc64a46df7c3fb8c2e01',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-31T13:57:57.519722Z","part_kind":"user-prompt"}],"timestamp":"2026-12-31T13:57:57.520439Z","instructions":null,"kind":"request","run_id":"01a2cc64-a47d-75b2-a9b9-03597533f6ec","conversation_id":"01a2cc64-a47d-75b2-a9b9-035aeb873436","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_d164f76b8528417585b3129830d65161","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-31T13:57:57.539766Z","request_timestamp":"2026-12-31T13:57:57.531657Z","duration":"PT0.00843S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2cc64-a47d-75b2-a9b9-03597533f6ec","conversation_id":"01a2cc64-a47d-75b2-a9b9-035aeb873436","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_d164f76b8528417585b3129830d65161"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64a46df7c3fb8c2e01/clerk@1/refund@1','run_1a2cc64a46df7c3fb8c2e01','run_1a2cc64a46df7c3fb8c2e01/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2cc64a689424a30e42558','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2cc64a71d7e0b2262b996/review_reply@1','run_1a2cc64a71d7e0b2262b996',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2cc64aaa2935461c4644d',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2cc64ab5b57df6c0d9cce/charge@1','run_1a2cc64ab5b57df6c0d9cce',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64ab6eb5b0203e7afb/ship@1','run_1a2cc64ab6eb5b0203e7afb',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2cc64ab86d924c6b5e1c7/hang@1','run_1a2cc64ab86d924c6b5e1c7',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, call_digest VARCHAR, heard_by VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2cc64ab081b6bddc6703d','ci','key','body',NULL,NULL);
INSERT INTO "submissions" VALUES('req_1a2cc64ab17404fa5345df3','ci','reported',NULL,NULL,NULL);
INSERT INTO "submissions" VALUES('req_1a2cc64ab2c70d9c64b1ac3','ci','promised',NULL,NULL,NULL);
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
INSERT INTO "uses" VALUES('req_1a2cc64ab17404fa5345df3','failed','ci',1700000000.0,'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e',NULL,1700000000.0,'"The disk is full"');
INSERT INTO "uses" VALUES('req_1a2cc64ab2c70d9c64b1ac3','used','ci',1700000000.0,'a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e',1700000060.0,NULL,NULL);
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
INSERT INTO "votes" VALUES(1,'req_1a2cc64a0660a3cd6e0af92','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2cc64a44fb4d6e7edec38','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2cc64a46174f27c994ae9','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2cc64a689424a30e42558','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2cc64a435c86ecfd26719','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(6,'req_1a2cc64ab17404fa5345df3','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(7,'req_1a2cc64ab2c70d9c64b1ac3','ana','approve',1700000000.0,'true',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2cc64ab081b6bddc6703d','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_sources_shelf_origin ON sources (shelf, origin) WHERE shelf IS NOT NULL;
CREATE INDEX ix_sources_shelf_id ON sources (shelf, id) WHERE shelf IS NOT NULL;
CREATE INDEX ix_sources_case_number ON sources (case_number) WHERE case_number IS NOT NULL;
CREATE INDEX ix_sources_customer ON sources (customer) WHERE customer IS NOT NULL;
CREATE INDEX ix_sources_at ON sources (at) WHERE at IS NOT NULL;
CREATE INDEX ix_source_vectors_model_shelf_id ON source_vectors (model, shelf, id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sources',4);
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');
CREATE VIRTUAL TABLE source_index_0 USING fts5(terms, content='', tokenize='ascii', detail='none', columnsize=0);
CREATE VIRTUAL TABLE source_index_1 USING fts5(terms, content='', tokenize='ascii', detail='none', columnsize=0);
INSERT INTO source_index_0 (rowid, terms) SELECT id, terms FROM sources;

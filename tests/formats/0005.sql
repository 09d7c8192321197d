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
INSERT INTO "admissions" VALUES(1,'run_1a2c2d8cb5d4ac0ebaf08a0','default','sam',0,0,1000000000000.0,1700000000.0,1,1700000000.0);
INSERT INTO "admissions" VALUES(2,'run_1a2c2d8cbb265e6274e3462','default','(imports)',1,0,1000000000000.0,1700000000.0,0,NULL);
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c2d8c8ab59b810aeec32',NULL,NULL,'system','start','accepted','57cd02a47e020c220229ece25f5903248d52f9749471cb90288bf9f3d885cf88','ce3314ff8d8184229a39bb50cebd90dc0af07161bfe15e3e689f134d073f5d51');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c2d8c8ab59b810aeec32',NULL,NULL,'system','fail','accepted','67f59d15d32d4e8962673853a9ffc33228150adc464cc4030a8216fc9fa370df','c33f0ff181648924844014c7b117fe12da513c6e5fa49f31f977dd5863ff9f35');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c2d8c8ab59b810aeec32','req_1a2c2d8c8b607286b0e4ca9',NULL,'system','request','accepted','9818d8d4f9682c09c422f7234e6591a0bce882828a97a7654139cb1c53ccfbde','b66d11d399406a902e3f2e3babbb3af5720d47bc451c60880086e2c591ab440a');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c2d8c8bebdea5bf8a03e',NULL,NULL,'system','start','accepted','b539c837498a39a817b0c4d436d7c4436e919279c71b46cb099adbe9d07d9ef8','b510d8ecb428e86fd41f214236a3003bbe62e448565f9e5651ce7d538e832df2');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c2d8c8bebdea5bf8a03e','req_1a2c2d8c8c6ad7c5322b589',NULL,'system','request','accepted','94fec12fe22ee9ca866c74cc5979355aa4b2f14988f82b2963bee4ef924ab1af','f14b83ee986434355cd25c1d5f28086cc08d0ec8401f01c2ac714ec3ae819b82');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c2d8c8cbaced4194b78f',NULL,NULL,'system','start','accepted','1b3b3691e218a26b68181bcab9210c99e0e381bf08eee88f0da29d58e9b8f1f0','19b4f3dd10eb04cb9ae66581495007cdad659c1362b2af5322935ff4bf3b8267');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c2d8c8cbaced4194b78f','req_1a2c2d8c8d246170eb2f134',NULL,'system','request','accepted','f0f7c7ec908c5cec0fd4e482ebfe4d759e0b7f1f4ccf716753c0d2b7fe2a2f6c','f4d973a98f895395a13ff3c1a578cdbd4e47507e7daaf287ca4e54f57448d6c7');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c2d8c8daecf3d0af13a4',NULL,NULL,'system','start','accepted','16d20e4fd6c69124e3967e0dcc45e3ab8f1549b7649d502d15784942ee8a781a','7e7c9b20d45f312e670be2b7fefb61a69c155270215f088284b103d20170dc31');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c2d8c8daecf3d0af13a4','req_1a2c2d8c8e6664049535952',NULL,'system','request','accepted','af84c08100f0e715dff8f1c1d2fa87e6aa703260ee21e17210a79dbddab9c9f2','3fa6ab5f3229d28693c31603a551074db421130f25790d21f7899923d0d77ac6');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c2d8c8f2b53320cf3b5c',NULL,NULL,'system','start','accepted','324a40e626c3f17aac7ba861323a539fce8a4f9d047e533551d201c43f7416c7','c3d3c15558141653c154b1f825ffb94abd0a3d74d931677c1d9813edcc9d1c1c');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c2d8c8f2b53320cf3b5c','req_1a2c2d8c9fdd0a72a297326',NULL,'system','request','accepted','e74f3bd1973d64820382e5fadb7fafc927f46c1fb9ef71e5761c2d5f0a65f0c2','8b8c4377584ff976ecb559be14258af7656568969b1c7eeb981377b973f14f58');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c2d8ca0356a6665beade',NULL,NULL,'system','start','accepted','ef2e6c96491a2e9344b63eabc5f2ddec78def6592d71662684aff8cb161f48fe','1cdcac1f4f90135d7ba3e611560f3a4f4bc99a36fa00c49cdf2d871d61f6f8bd');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c2d8ca0947075d6d2b3a',NULL,NULL,'system','start','accepted','c1cc4fe255f1fdea78ab2b9cef1adb88a0dcb75ab48a1c2dc97b40bb7f5fa867','38aaca119a0fbc2f27137eee610ebff1caefcf6cae22c374b7ddca0d985b9ca1');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c2d8ca0947075d6d2b3a','req_1a2c2d8ca102c75cb8c979b',NULL,'system','request','accepted','a1092cf13789e86463aed8d0153cabed036e3cfc62df83808bdf2289a2206ee6','b19118ace0c8a7b5b072ac9efa13ef39ba207622e0546dc6dca5b284a712dbb8');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c2d8ca16d1748234c63e',NULL,NULL,'system','start','accepted','ae443c1bf9d8c28b2ec1116186bb135d525a0d3c35a04c769c59caf53e0fd781','97907c5a363c4f97c62638ba8b60220d0908462268ff0b0440239c4f8872341e');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c2d8ca16d1748234c63e','req_1a2c2d8ca190258fad2c82a',NULL,'system','request','accepted','4fd5a2fc96e0affb823cbacca3adcc3600a43d023f80bb7c2f72e49ce712ae43','28a672cce171a26a209d9bf178ba75605abbc8a72e0006732c27d120e2537a91');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c2d8ca1dfbb9f4b9f66a',NULL,NULL,'system','start','accepted','f58a7e797f34544a76a773092b543afb395978bb1f3a951ba90a3084f3a56d73','56f7b7ef51a37b47b7c6818c326adf0eebcaee477e766315527f598b8aabd74f');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c2d8ca1dfbb9f4b9f66a','req_1a2c2d8ca22fb79f6567e3d',NULL,'system','request','accepted','9a5c9173078f3d6240b113e6093bf843213c4c03b4d3bcd02ff97a0dbc00c840','68ed9a72f53e49bda28cf39f352acbcbac3cab1aade43fdb92a26f2111f5c159');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c2d8ca2419b717a19604',NULL,NULL,'system','start','accepted','56a5a2f1ede2b25d2f566b6d3427eed6a83ebe2c782e42232ed4c1fce77dd940','56b6413fbefd4bb5806795ca1a12b8a5d5931baad0c897f44dc0601587fbad13');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c2d8ca2419b717a19604',NULL,NULL,'system','fail','accepted','b3389f3c48aedbadb507b2c32e2b065fb4062efe473fc5552c388c0f3ec5b96d','5def43b098876ceae9520cc80f2394941520908f658f1e4489ec57da77675d4d');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c2d8ca2419b717a19604','req_1a2c2d8ca2a9c47dda98482',NULL,'system','request','accepted','185eef0ce660920253ad5da5e006e713a00d6d0e8cb3ae23870d748da5dad567','1441181750cc916e79dbc4d69dd8998dba2b3e0eae7cf523327b734bbaaee813');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c2d8ca2419b717a19604','req_1a2c2d8ca2bf2e49b308f93',NULL,'system','request','accepted','f169e2c68f97c560f04b8056ca6379330bfc70cea9d87afe53a921748b9fc320','c20536c08a3f9ee3ab20a48b72cfabe118935831aaeda36235418aaa26e39747');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c2d8ca31b51653ca8f42',NULL,NULL,'system','start','accepted','c1e1279426d0ab5396bd0d28a4cf6efdf8c37d2c95ebaefc75159577f84aa179','8a80afaa35df67b5ace4d3c305986c3884e09e760d94e9c690967d81cc9249df');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c2d8ca31b51653ca8f42','req_1a2c2d8ca3638a7931666b2',NULL,'system','request','accepted','da39b74396e2f729508e3a5b552914058f7e7394c49c48c250d2b34e14f020e2','28275202168d5cf09cbd7c085f41e1a491aeec1c2af6d3bbfad698ab911b7508');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c2d8ca396de4e3b0b6ca',NULL,NULL,'system','start','accepted','f12320f60e143abfdfe93b9f2d2ad0eb1c380dce3ac0c7fe3f54e085b4798212','e3c33af9483a8e6601232cb3fa366cf6542112763906b7086c2420a8a7408f13');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c2d8ca396de4e3b0b6ca','req_1a2c2d8ca59549060a6f975',NULL,'system','request','accepted','568206c616df9967240dd0deb37d82c05b1a76c6ce2944516691df67ace6a182','543c6d7a232438b5d696bf00728b29d87f37fb9a3304dd564b10910f71c71475');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c2d8c8cbaced4194b78f','req_1a2c2d8c8d246170eb2f134',NULL,'ana','approve','accepted','e59246f6c885ec199870f502b2edf586ba16ccc2c4a556d5f66a65723566ae6f','bd19e3499d7221d56c06c2beaca810050d0dd95e1e9fa63cb45a44e5808ff741');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c2d8c8cbaced4194b78f','req_1a2c2d8cb096819cf953399',NULL,'system','request','accepted','8436f508e6b931a7020a3941890040aba2dcdd3fc7b595eb2a1e540e1f29b840','0608fb71aa1f1d86f7de231e7293c2d0acd0861e2c179fbf790cdb61a6eb0f88');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c2d8ca2419b717a19604','req_1a2c2d8ca2bf2e49b308f93',NULL,'ana','approve','accepted','f997dc478138d284c290444c2666a17cbfa279311d032c1eb3a388ed513fe2f5','8f685fd3f11a6a811fe363b2935c5799ec7a3d5be13a0a5e49dc24b0b53a1791');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c2d8ca31b51653ca8f42','req_1a2c2d8ca3638a7931666b2',NULL,'ana','approve','accepted','95a0bb86d7b0b2b7415bebdd9692b8a978c0abc70a50755a4a4fadebce279c95','666fc6446fa974db2c318291ca6ba485901611d25a63e51751698afd8ffd875c');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c2d8ca396de4e3b0b6ca','req_1a2c2d8ca59549060a6f975',NULL,'ana','edit','accepted','12b4b028f160e75fe56a04c89eb9cfd763339439577088ad13662b13e8d51e43','e7f68cf55a35c29560858a1b23b6a7557f32212e95428bb8f84f1475fd8a86b9');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c2d8ca396de4e3b0b6ca','req_1a2c2d8cb26b924e07a8369',NULL,'system','request','accepted','e4c9ba1c273b669c937d11ee0ec60a566bcbec870c164780c96ccbe884f7c461','e39bda243d3c8d2552f0192964635c2ecc8aa321f8afb730edc66fbe5f53acfa');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c2d8ca0947075d6d2b3a',NULL,NULL,'system','cancel','accepted','dc87e9ecfb276077abce9466cd7fe67eb4747274e63021686325b562adf0c695','d0990da962d8355ce64c9d72550493b2ef75d844898e9af6e6323447c6b1e238');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c2d8ca16d1748234c63e',NULL,NULL,'system','cancel','accepted','baafa408e99fea04794420679259cad4dfb9efd47eb073d2b466bf052be90513','ef92d9836abf82ff2bb882e4fbaf16b2655613139ebd28e31c394eb01057a8c6');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c2d8ca16d1748234c63e',NULL,NULL,'system','erase','accepted',NULL,'99a731e1b3b21ee236a6389e40ec47d55f02d8d733b4afba5c21b39ce9d7fd23');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c2d8ca1dfbb9f4b9f66a','req_1a2c2d8ca22fb79f6567e3d',NULL,'ana','approve','accepted','07201ce4e6e4c7ace92625c6024c3c5d73fea5cb2ff9f7e53227b8914eb8c895','2b89afc085b82a0d2e0ae3ae078744abcd2b7bbd531adafa42e35ba124576c3c');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c2d8ca1dfbb9f4b9f66a',NULL,NULL,'system','stick','accepted','94c338541d5bd6c440b5a58c12426937337aa6bbc539b9c8f275bdde12d3c662','1cba3dfa7bb32c93c7e004e9f9c09e1fb9e0566062f33cfabe7018124cac920b');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c2d8cb5d4ac0ebaf08a0',NULL,1,'sam','start','accepted','91eceffc31a6fca94ffccde07ef5db444b5b597ee895ce1f807a3ca7bee818c7','e6846fa967892d8e82299eec20e0b29f58bafe5a67debe8ce7d3494a86689f1c');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c2d8cb5d4ac0ebaf08a0','req_1a2c2d8cbabd1849e284865',1,'system','request','accepted','dbe6f2a1dd6213168272bf830a00486ce3c700141d8b76d846d4c020344a0eaa','3dcef328ac86a5e11c8936b0e52f9071455d73f68c09747869bb82058029e3bc');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c2d8cbb265e6274e3462',NULL,2,'system','import','accepted',NULL,'7a67836056944ccd474b80e1c0e44fab2943ea86203b06b1adf380added61c28');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','b4b21cee005a2764562fa742055d28effef3429cbf8c06f8a07a800a4bedd0b9','d57a3d678ecab20d7a0f03298469dfcd7a3c713fbe97ae76a8da8baf322aec2a');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c2d8cbc6f654c79a2105',NULL,'system','request','accepted','229555d2b4a4f25f74bcf362945792a27c73302159c3aef2ebac95560267ad5a','489df5fa25f3c8f5b7ce3005ce522551f7439d32cf2bd55af1f0ef2a031a44ef');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c2d8cbd0202bb115f80b',NULL,NULL,'system','start','accepted','43bd1c0a495f90850cf96fbb5d64a40323a9efefed7a1e5d0a507bfc0bc10b58','1de26bb85199402d25a257d30176c3ff5b7a3719f0f4072186fa73c36753c57f');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'87328eda077b434917ed3b4d22d96cf24ecf661645dc1aba993848a11399525c');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c2d8cbfca0cf2fd22412',NULL,NULL,'system','start','accepted','ab85fde35d80fc540b9d3ca9797b86b0fdca66079fcda2a3bee4a3e038073175','a12c9e8c04b015de2ac1d7bc00d8a9f875f9424188592a8bcc133c784284add9');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c2d8cc0e77e12bbbdd9b',NULL,NULL,'system','start','accepted','e2d2a2a02912b7c6b20751b88d87c9050a1fd790e27cd090085fc91868c90287','e8ae84f11d0f8cc40fd93016c73e98a23e4d0eba55056b89dcd926ee8ec86eee');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'c8d9c0a7441ff5cf81989d8e7feff46f','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'4caae7a2391a46c6519f354f71bd65d1','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'0634b20d411aa2b8cf8cb41bb44a5f75','{"kind":"failure","policy":"(admins)","seal":"7b9370a493ee4f469c19990bf0f7dd92"}');
INSERT INTO "audit_details" VALUES(4,'f06cdfa2535dc36a486a4406623e7c5b','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'a4edf404340540e637816b95b2cffaef','{"kind":"effect","policy":"(admins)","seal":"bfb8e6c52dcd721fd96b6e8b7f328735"}');
INSERT INTO "audit_details" VALUES(6,'c26a91f7f578177ea195ddebf9b5ae8e','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'18e320152637ffe69ac0341461d88371','{"kind":"confirm","policy":"default","seal":"a39ff4c7e260e7044ccfae6fc4ef5764"}');
INSERT INTO "audit_details" VALUES(8,'e82bab1da1114bd79f3af351c970ec60','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'4615ee307d585776ecd6377a062ba822','{"kind":"plain","policy":"default","seal":"6df16d6f7263766d562853be00115ab1"}');
INSERT INTO "audit_details" VALUES(10,'360301703d1a7865445d9c579c4bb4a6','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'40951458cbdcdcf14f9fdf89228ce571','{"kind":"tool","policy":"default","seal":"a22b1e272dff9268d41b00ed924c716b"}');
INSERT INTO "audit_details" VALUES(12,'d373c77971acdcb0387f975f49cff963','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'0646987716e8f40dccc549f36272244e','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'e29d2e8e464cd37ff1a303edc9510d7c','{"kind":"plain","policy":"default","seal":"a51d35f90362dd8df62863333c8c94c6"}');
INSERT INTO "audit_details" VALUES(17,'c3c73171586f9a39c2d1f3c492a2fd05','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'931ba9564f51d75bd4cc846af32a6471','{"kind":"plain","policy":"default","seal":"590b0a0dfd2911ff14c591c7e3ff23dd"}');
INSERT INTO "audit_details" VALUES(19,'f38b9fd397e346fd401e9d7fbb4f7d1f','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'340e0a2a1b0c0b897bd1a9e63100e7a9','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'f9fdfad43e68f4ddd8e338a7133e160c','{"kind":"failure","policy":"(admins)","seal":"6fbf1da983b8ad0d7fe0a173777044cb"}');
INSERT INTO "audit_details" VALUES(22,'6260191fc6f0a6bbee946ad50c16c045','{"kind":"plain","policy":"default","seal":"8a7a167980d9adaae1bdcdd7b6029aa3"}');
INSERT INTO "audit_details" VALUES(23,'1db39c0eb9a76fd16e29ecc4c41d9c88','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'f653973dbddc2572df8c5e745f8ed10a','{"kind":"plain","policy":"pair","quorum":2,"seal":"1eebdda8d08c26e80f6797d05c5189dd"}');
INSERT INTO "audit_details" VALUES(25,'a008bb402b33728e2e6e6c6031ccc190','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'eeddce381399d1ed8974160e1c623bb4','{"kind":"tool","policy":"pair","quorum":2,"seal":"1faf6c6a256a3edee2c24a654a840320"}');
INSERT INTO "audit_details" VALUES(27,'f1c0c1d25d36d24e185cc0f0e5f4acfa','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'25e0ae7f5fa0f4b0fb176ce32eadc060','{"kind":"form","policy":"default","seal":"99139555f981a999f65f62652ae1d660"}');
INSERT INTO "audit_details" VALUES(29,'97bbc3d17935342f8f6b5e4f58f17a21','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'4ef63241cb54d9dda2703725f6d35b20','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'489b1dfc65466314f34ae8c5270d29e3','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'43f2ab026ac72b15a919e7b60a8069bf','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c2d8ca59549060a6f975","seal":"3fa43c05214bfa5fdcb7857e4af6494b","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'ef6f27242b99f9c8e53b0c41d0c891b1','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'0a6fd3c015317ab2cf14690d11e6e016','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'3f445ab9be4a12f9c0239658455787db','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'75beaadb090c1927e07d8f27dc279d2f','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'617ee5ca01cdfbd668c7caaba041f534','{"kind":"draft","policy":"default","seal":"cf86cfff4814448759d3af2a4a0709d3"}');
INSERT INTO "audit_details" VALUES(41,'ab45b1cfa42e8633abb95b3ae510d16d','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'46f37fbb36d61de1c9270fc39eaa0e67','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'23fdf703e9c00578f3de4e1900ceb05b','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'863205487ad99ce41f7e0bb042eb6a95','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'a7cf5882671b2aab25cef9601c43ff66','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'e8ae84f11d0f8cc40fd93016c73e98a23e4d0eba55056b89dcd926ee8ec86eee');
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
INSERT INTO "effects" VALUES('cdc625dd0eed92a3949b277b8130bc05','run_1a2c2d8c8bebdea5bf8a03e',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('2f9d147b696255e487f543d764370828','run_1a2c2d8cbd0202bb115f80b',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c2d8c8ab59b810aeec32',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c2d8c8ab59b810aeec32',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c2d8c8bebdea5bf8a03e',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c2d8c8bebdea5bf8a03e',1700000000.0,'request','pay@1','{"request":"req_1a2c2d8c8c6ad7c5322b589","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c2d8c8cbaced4194b78f',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c2d8c8cbaced4194b78f',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c2d8c8cbaced4194b78f',1700000000.0,'request','twice@1','{"request":"req_1a2c2d8c8d246170eb2f134"}');
INSERT INTO "events" VALUES(8,'run_1a2c2d8c8daecf3d0af13a4',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c2d8c8daecf3d0af13a4',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c2d8c8e6664049535952","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c2d8c8f2b53320cf3b5c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c2d8c8f2b53320cf3b5c',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c2d8c8f2b53320cf3b5c',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c2d8c9fdd0a72a297326","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c2d8ca0356a6665beade',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c2d8ca0356a6665beade',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c2d8ca0947075d6d2b3a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c2d8ca0947075d6d2b3a',1700000000.0,'request','legal@1','{"request":"req_1a2c2d8ca102c75cb8c979b","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c2d8ca16d1748234c63e',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c2d8ca16d1748234c63e',1700000000.0,'request','legal@1','{"request":"req_1a2c2d8ca190258fad2c82a"}');
INSERT INTO "events" VALUES(19,'run_1a2c2d8ca1dfbb9f4b9f66a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c2d8ca1dfbb9f4b9f66a',1700000000.0,'request','legal@1','{"request":"req_1a2c2d8ca22fb79f6567e3d","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c2d8ca2419b717a19604',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c2d8ca2419b717a19604',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c2d8ca2419b717a19604',1700000000.0,'request','legal@1','{"request":"req_1a2c2d8ca2bf2e49b308f93","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c2d8ca31b51653ca8f42',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c2d8ca31b51653ca8f42',1700000000.0,'request','board@1','{"request":"req_1a2c2d8ca3638a7931666b2","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c2d8ca396de4e3b0b6ca',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c2d8ca396de4e3b0b6ca',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c2d8ca396de4e3b0b6ca',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c2d8ca59549060a6f975","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c2d8c8cbaced4194b78f',1700000000.0,'answer','twice@1','{"request":"req_1a2c2d8c8d246170eb2f134","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c2d8c8cbaced4194b78f',1700000000.0,'request','twice@1','{"request":"req_1a2c2d8cb096819cf953399"}');
INSERT INTO "events" VALUES(31,'run_1a2c2d8ca2419b717a19604',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d8ca2bf2e49b308f93","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c2d8ca396de4e3b0b6ca',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c2d8cb26b924e07a8369","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c2d8ca0947075d6d2b3a',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c2d8ca16d1748234c63e',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c2d8ca1dfbb9f4b9f66a',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d8ca22fb79f6567e3d","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c2d8ca1dfbb9f4b9f66a',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c2d8cb5d4ac0ebaf08a0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c2d8cb5d4ac0ebaf08a0',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c2d8cb5d4ac0ebaf08a0',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c2d8cb5d4ac0ebaf08a0',1700000000.0,'request','review_reply@1','{"request":"req_1a2c2d8cbabd1849e284865"}');
INSERT INTO "events" VALUES(41,'run_1a2c2d8cbd0202bb115f80b',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c2d8cbfca0cf2fd22412',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c2d8cc0e77e12bbbdd9b',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c2d8c8ab59b810aeec32','req_1a2c2d8c8b607286b0e4ca9',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c2d8c8bebdea5bf8a03e','req_1a2c2d8c8c6ad7c5322b589',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2c2d8c8cbaced4194b78f','req_1a2c2d8c8d246170eb2f134',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2c2d8c8daecf3d0af13a4','req_1a2c2d8c8e6664049535952',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2c2d8c8f2b53320cf3b5c','req_1a2c2d8c9fdd0a72a297326',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2c2d8ca0947075d6d2b3a','req_1a2c2d8ca102c75cb8c979b',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2c2d8ca16d1748234c63e','req_1a2c2d8ca190258fad2c82a',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2c2d8ca1dfbb9f4b9f66a','req_1a2c2d8ca22fb79f6567e3d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c2d8ca2419b717a19604','req_1a2c2d8ca2a9c47dda98482',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2c2d8ca2419b717a19604','req_1a2c2d8ca2bf2e49b308f93',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2c2d8ca31b51653ca8f42','req_1a2c2d8ca3638a7931666b2',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2c2d8ca396de4e3b0b6ca','req_1a2c2d8ca59549060a6f975',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2c2d8c8cbaced4194b78f','req_1a2c2d8cb096819cf953399',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2c2d8ca396de4e3b0b6ca','req_1a2c2d8cb26b924e07a8369',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c2d8ca1dfbb9f4b9f66a',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2c2d8cb5d4ac0ebaf08a0','req_1a2c2d8cbabd1849e284865',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c2d8cbc6f654c79a2105',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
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
INSERT INTO "requests" VALUES('req_1a2c2d8c8b607286b0e4ca9','run_1a2c2d8c8ab59b810aeec32','run_1a2c2d8c8ab59b810aeec32/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8c8c6ad7c5322b589','run_1a2c2d8c8bebdea5bf8a03e','run_1a2c2d8c8bebdea5bf8a03e/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"cdc625dd0eed92a3949b277b8130bc05","about":null}','{"effect":"cdc625dd0eed92a3949b277b8130bc05","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8c8d246170eb2f134','run_1a2c2d8c8cbaced4194b78f','run_1a2c2d8c8cbaced4194b78f/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8c8e6664049535952','run_1a2c2d8c8daecf3d0af13a4','run_1a2c2d8c8daecf3d0af13a4/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8c9fdd0a72a297326','run_1a2c2d8c8f2b53320cf3b5c','run_1a2c2d8c8f2b53320cf3b5c/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8ca102c75cb8c979b','run_1a2c2d8ca0947075d6d2b3a','run_1a2c2d8ca0947075d6d2b3a/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8ca190258fad2c82a','run_1a2c2d8ca16d1748234c63e','run_1a2c2d8ca16d1748234c63e/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2c2d8ca22fb79f6567e3d','run_1a2c2d8ca1dfbb9f4b9f66a','run_1a2c2d8ca1dfbb9f4b9f66a/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8ca2a9c47dda98482','run_1a2c2d8ca2419b717a19604','run_1a2c2d8ca2419b717a19604/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8ca2bf2e49b308f93','run_1a2c2d8ca2419b717a19604','run_1a2c2d8ca2419b717a19604/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8ca3638a7931666b2','run_1a2c2d8ca31b51653ca8f42','run_1a2c2d8ca31b51653ca8f42/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8ca59549060a6f975','run_1a2c2d8ca396de4e3b0b6ca','run_1a2c2d8ca396de4e3b0b6ca/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8cb096819cf953399','run_1a2c2d8c8cbaced4194b78f','run_1a2c2d8c8cbaced4194b78f/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8cb26b924e07a8369','run_1a2c2d8ca396de4e3b0b6ca','run_1a2c2d8ca396de4e3b0b6ca/clerk@1/refund@1',NULL,NULL,'req_1a2c2d8ca59549060a6f975',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d8cbabd1849e284865','run_1a2c2d8cb5d4ac0ebaf08a0','run_1a2c2d8cb5d4ac0ebaf08a0/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2c2d8cbc6f654c79a2105',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2c2d8c8ab59b810aeec32','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8c8bebdea5bf8a03e','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8c8cbaced4194b78f','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c2d8c8d246170eb2f134','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8c8daecf3d0af13a4','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8c8f2b53320cf3b5c','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8ca0356a6665beade','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8ca0947075d6d2b3a','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8ca16d1748234c63e','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8ca1dfbb9f4b9f66a','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c2d8ca22fb79f6567e3d','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8ca2419b717a19604','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c2d8ca2bf2e49b308f93','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8ca31b51653ca8f42','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8ca396de4e3b0b6ca','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8cb5d4ac0ebaf08a0','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8cbb265e6274e3462','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8cbd0202bb115f80b','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8cbfca0cf2fd22412','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d8cc0e77e12bbbdd9b','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL);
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
INSERT INTO "steps" VALUES('run_1a2c2d8c8ab59b810aeec32/crash@1','run_1a2c2d8c8ab59b810aeec32',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8c8bebdea5bf8a03e/pay@1','run_1a2c2d8c8bebdea5bf8a03e',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8c8cbaced4194b78f/twice@1','run_1a2c2d8c8cbaced4194b78f',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c2d8cb096819cf953399',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c2d8c8d246170eb2f134","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8c8daecf3d0af13a4/inner@1','run_1a2c2d8c8daecf3d0af13a4',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8c8daecf3d0af13a4/inner@1/legal@1','run_1a2c2d8c8daecf3d0af13a4','run_1a2c2d8c8daecf3d0af13a4/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c2d8c8e6664049535952',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8c8daecf3d0af13a4/inner@1/both@1','run_1a2c2d8c8daecf3d0af13a4','run_1a2c2d8c8daecf3d0af13a4/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c2d8c8daecf3d0af13a4/inner@1/both@1/finance@1','run_1a2c2d8c8daecf3d0af13a4','run_1a2c2d8c8daecf3d0af13a4/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c2d8c8f2b53320cf3b5c/cashier@1','run_1a2c2d8c8f2b53320cf3b5c',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:28:36.890167Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:28:36.890630Z","instructions":null,"kind":"request","run_id":"01a2c2d8-c8f5-7794-a34d-b0b079a2b13c","conversation_id":"01a2c2d8-c8f5-7794-a34d-b0b1de2acf74","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_38ccb662ca4b4c9fa73df053d226ce34","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:28:36.897034Z","request_timestamp":"2026-12-29T17:28:36.892883Z","duration":"PT0.004323S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d8-c8f5-7794-a34d-b0b079a2b13c","conversation_id":"01a2c2d8-c8f5-7794-a34d-b0b1de2acf74","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_38ccb662ca4b4c9fa73df053d226ce34"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8c8f2b53320cf3b5c/cashier@1/refund@1','run_1a2c2d8c8f2b53320cf3b5c','run_1a2c2d8c8f2b53320cf3b5c/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c2d8c9fdd0a72a297326','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d8ca1dfbb9f4b9f66a/legal@1','run_1a2c2d8ca1dfbb9f4b9f66a',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c2d8ca22fb79f6567e3d',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8ca2419b717a19604/crash@1','run_1a2c2d8ca2419b717a19604',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8ca2419b717a19604/legal@1','run_1a2c2d8ca2419b717a19604',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c2d8ca2bf2e49b308f93',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8ca31b51653ca8f42/board@1','run_1a2c2d8ca31b51653ca8f42',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c2d8ca3638a7931666b2',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8ca396de4e3b0b6ca/clerk@1','run_1a2c2d8ca396de4e3b0b6ca',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:28:37.185327Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:28:37.189781Z","instructions":null,"kind":"request","run_id":"01a2c2d8-ca3f-77e3-8edf-e87456a66ced","conversation_id":"01a2c2d8-ca3f-77e3-8edf-e875252895f5","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_ad95590348e7400bb3bcf8ec886422f0","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:28:37.195073Z","request_timestamp":"2026-12-29T17:28:37.191579Z","duration":"PT0.003665S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d8-ca3f-77e3-8edf-e87456a66ced","conversation_id":"01a2c2d8-ca3f-77e3-8edf-e875252895f5","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_ad95590348e7400bb3bcf8ec886422f0"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8ca396de4e3b0b6ca/clerk@1/refund@1','run_1a2c2d8ca396de4e3b0b6ca','run_1a2c2d8ca396de4e3b0b6ca/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c2d8cb26b924e07a8369','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d8cb5d4ac0ebaf08a0/review_reply@1','run_1a2c2d8cb5d4ac0ebaf08a0',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c2d8cbabd1849e284865',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c2d8cbd0202bb115f80b/charge@1','run_1a2c2d8cbd0202bb115f80b',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8cbfca0cf2fd22412/ship@1','run_1a2c2d8cbfca0cf2fd22412',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d8cc0e77e12bbbdd9b/hang@1','run_1a2c2d8cc0e77e12bbbdd9b',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c2d8cbc6f654c79a2105','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c2d8c8d246170eb2f134','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c2d8ca2bf2e49b308f93','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c2d8ca3638a7931666b2','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c2d8cb26b924e07a8369','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c2d8ca22fb79f6567e3d','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c2d8cbc6f654c79a2105','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_replies_case_number ON replies (case_number);
CREATE INDEX ix_replies_at ON replies (at);
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2b26c4d32106b122729f5',NULL,NULL,'system','start','accepted','27ec35fb246a2e55b48e563146a1bf4fb11b7f1195ec0ff510168b56a7b11306','4df270efe49842d6b0c6a33ef2d1de97d07a310893707e20251896440f78f5f7');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2b26c4d32106b122729f5',NULL,NULL,'system','fail','accepted','274432228bd4758aae44e9e61ade51dc518c825a0fc2c64d0dce03b695f7c2cd','f057cf4f730a4793218a4e3138acfd578ff2e7b36151abdb8fade9eecd820bae');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2b26c4d32106b122729f5','req_1a2b26c4d36c725c179484a',NULL,'system','request','accepted','3862f4d568c853eed36d0c3b7ed75d84b8791e5d0d78f28b80ba1f105b796f1b','05e9a61fa0e36e52e4836a9f91179e1fae57f7681e0f968566c28257fd795eff');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2b26c4d3827dd7fcc2935',NULL,NULL,'system','start','accepted','235d8ab8bbefb8cd84e9bbd96ca617ab5a30e8b313d3c1ca580ddd0a4b4383f4','c363249a000834ec46e85f7e97e8cef95e7b30355bd4d51d4e1c83b2377693bc');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2b26c4d3827dd7fcc2935','req_1a2b26c4d3919c394cb541c',NULL,'system','request','accepted','04bd98fc63db700cc0b973acccd697f97467689a07ad6c64689e333e18a55366','e69abce64cd10ea9beaaaa37fe2c2473e58608e4a5e57f9bb3d2a484f84b0497');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2b26c4d3b29d8adcfbb67',NULL,NULL,'system','start','accepted','2e39ec7b57d45ea9cddd068b438850cb53988629e4613c42b38f394ca892fb02','14785392aaf61764287a484cf08b15072aaaeae71378c646e44e12e5fb74df6b');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2b26c4d3b29d8adcfbb67','req_1a2b26c4d3c7229ce52fab4',NULL,'system','request','accepted','21aad5be134b167e0dde7bd60c82d079f92b974e1839e0eff5dd1fd6fe4156ae','5dbe20a43b89faee2306a5ee9422bdafdb607a5352a703b5e31ecfb7f5d9beca');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2b26c4d3d7db93239c1d0',NULL,NULL,'system','start','accepted','1e6934598f771f8465adf395f747b5941741e35ebf91cf93adc2f9ab9780b942','0f12b1465dbb0ef329fdfcdbcf92ddcc61387fc28db3699a096a4dbbd5a9511f');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2b26c4d3d7db93239c1d0','req_1a2b26c4d3f53b4c999eca9',NULL,'system','request','accepted','4f992a76eef172fe71d47073f176d89042d7fa11766c215dc34b986ae33fe522','770b491d53154a1613960d24706f2c636b2fe3d0d36b0b52355d80aec24b74df');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2b26c4d41d87a426661ce',NULL,NULL,'system','start','accepted','a004d93473f983a6b888c20d1add9b1f7a634110b5f11d9be01546989ad94409','98b034863994495388a600e8f90e65b84ac165b6733d773f30b7e19118fe7f8d');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2b26c4d41d87a426661ce','req_1a2b26c4da52f0aea5e8e2d',NULL,'system','request','accepted','9661953298f0582e71eba7082c5e9d2d0309eb611a2454d461273e1d53c4b2dc','b1857d2b2d780c76766dda083479403578f425424b40e9fdb6784bce5739e776');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2b26c4da73e238809d12f',NULL,NULL,'system','start','accepted','229af5557aebddade59b0cbc0cdd40317dd571496df0931a059756dd39a8f84b','73cc151fd8141e22570f8e4a9321e8dd24455733817f660190a5b509e14cd502');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2b26c4da905be93d65bd8',NULL,NULL,'system','start','accepted','523982c76281c5140e5f3a8bc77c8e93bc40a1b76648eca2104e44a43854bd33','e3c2baea650d193299515d9e638ee4a23c57b85b9d3854f347cf94165e8e9955');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2b26c4da905be93d65bd8','req_1a2b26c4daa4efe025f3f58',NULL,'system','request','accepted','9437cfcaa1db95328d5166b3708044f96b287e20fcd916af6b2635ddb2a1bf75','4b8ad434635619b1677b509ba4d457d9878c5c22e285454c38c5da2d31f8cf1c');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2b26c4dab6e761e0e16c5',NULL,NULL,'system','start','accepted','67ea1b9338401f53476153540054bfa3524f997cffb5f565a4f8b87701da3bab','b709c746b22fe0389b276489428b39c237b5f392c975fd4bdcd2a6dcb2942d1f');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2b26c4dab6e761e0e16c5','req_1a2b26c4dac1146cc1d648d',NULL,'system','request','accepted','c98ada6fc2d5069cf791287f3cb5965701fdb0ea5371538ad6000cc780097bbe','ef1481ede8874c909340e6b7b737fe4b89f1cdbf0327c65bc15927af5d6f3731');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2b26c4dad847334a5905a',NULL,NULL,'system','start','accepted','f59e0b90dedd53d326d080fe71b5a6e93c0168ef86dd6f62d58b11b748bc05b7','74ca090a28c95212af92fe64e13bf377a30747852083e8d11e3d8a4b6b0901bc');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2b26c4dad847334a5905a','req_1a2b26c4daee6b36fe58cfe',NULL,'system','request','accepted','1c8a05e784a8cdbfa0a38d7c05667c7206c2de6698633490251302e517362fec','945be4d9d301c0146440c94f4801751f01c1db3a16ffc17e8c899ee40d4e79b3');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2b26c4daf396fc10b2a68',NULL,NULL,'system','start','accepted','7ecc7a1cdb53850ba42935edbddf36a0102433c27a134403b7f226c842b63b6a','fd2d856d2d79f8bd98cfbb3f22a3dad5b9f97ea6656b874e36f53071c01cf183');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2b26c4daf396fc10b2a68',NULL,NULL,'system','fail','accepted','3cc58da8facc28ca1a28b7e8e23eeacf9eeaa46c8d1ce03e8b3cd3301d574fd2','6dd1d3669005acc7e395f34572b24f92adf6774ef39da234930dd5b167b5f66f');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2b26c4daf396fc10b2a68','req_1a2b26c4db22f8fa20819f1',NULL,'system','request','accepted','c3619b83df9f472b362ebf2b879abb108c57d4127edf6b1135f543868fcb5dc3','1901d2d9d192a16e8d7c240d3341ab015083733b3816270a05e30c6d78e2bae1');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2b26c4daf396fc10b2a68','req_1a2b26c4db22bb20de78677',NULL,'system','request','accepted','e6c696d72b2c78d60ee0e50ed4cabf40eb466a89931e078abb7005a64168a1f4','fcb65444fc43688d403641ed49f99b7d77b66617ce47f4af6a825e8af0aa49bc');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2b26c4db4c778655d2d97',NULL,NULL,'system','start','accepted','05e096404283e49d8ba31b12263e5d4454c8221154f3d597cfb5941e577ed7b7','959ddfc499f2be3ef786014d6b2006cdbd78d098e2f9c69f0afaf6152eb17ab8');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2b26c4db4c778655d2d97','req_1a2b26c4db52bcd42cc9d1e',NULL,'system','request','accepted','4643d5606e27a6ad764c471e8f116def7447635e888e314a37fc020b496b9e82','98ae5d84e886969edaf9c406471aeaab21c1247eb3ee2b4884f7eb3963112189');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2b26c4db6197277422ab9',NULL,NULL,'system','start','accepted','2a998d81b575d14c15cb04d03e458436fd233391d054bf0cd1cb9421d7a0ba48','cf5271f4980c996cf18c45d2499f5057d9eef434c0c70504065169d52c4f09d6');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2b26c4db6197277422ab9','req_1a2b26c4dc3da969e4260c3',NULL,'system','request','accepted','fb683e2d07e59ad4456055b97727a8fa4a5bfbb7d6113378561eccf588f2ffbb','f1f7917a2b4b635d2a24f6f86882ab8849138ca4d125ddff286c7f42a8546950');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2b26c4d3b29d8adcfbb67','req_1a2b26c4d3c7229ce52fab4',NULL,'ana','approve','accepted',NULL,'1d55a3f7c3ecc279e3206744c88e631c5751db2de4c95620a5be6b4f57237c75');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2b26c4d3b29d8adcfbb67','req_1a2b26c4dfac8d31f295c4d',NULL,'system','request','accepted','f0021f82965e4a967ac2454dc367985f8c26bd621d97b3852cd6bca10f5c187e','9fe8ba94d3ee58e23cf1cfdd1b0983de94e07be2b5f9ec592398b65505076aff');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2b26c4daf396fc10b2a68','req_1a2b26c4db22bb20de78677',NULL,'ana','approve','accepted',NULL,'56584c25528540b35f69e42dc6174d84b0eba39b6609551537bd681ebacf141e');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2b26c4db4c778655d2d97','req_1a2b26c4db52bcd42cc9d1e',NULL,'ana','approve','accepted',NULL,'294c912d22fad2a2b201185a4e5e85d7d993b0216dd0d011d2210967da5c437b');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2b26c4db6197277422ab9','req_1a2b26c4dc3da969e4260c3',NULL,'ana','edit','accepted','ac0bc79bc36d30961d085bbd7027869b32581944260320523e918bb4ec5a208d','1268c7f78a527118ead070c824ec6601ac862986f56d7ff206ae75a963bf6188');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2b26c4db6197277422ab9','req_1a2b26c4dfffda1b4e3ce3e',NULL,'system','request','accepted','405fcaff204fbf8576f7b7b163ce626b37f9c75d4de03bb3f04368604f391b40','1c80e12a6e0fe27c39fe02967b2037db5dd99327e5e73d36a5c6936180b0df2e');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2b26c4da905be93d65bd8',NULL,NULL,'system','cancel','accepted','509c1b48e4b1d0a52b87011e8ece25c4c88bb8731c1dccca5a6442c145a51224','cd81332aff61b63e2cc6a204f64f3a12370849441d4b63a4fc8ea68994a9d119');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2b26c4dab6e761e0e16c5',NULL,NULL,'system','cancel','accepted','ecaea973fe095564b3eff98fcaabb640f8d56728052e6ae83ba45f0a0080428b','42e3a05f2cc87669d0353883b1fe7855ef7cc42e8ff696402ab02b825cb6cfae');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2b26c4dab6e761e0e16c5',NULL,NULL,'system','erase','accepted',NULL,'47a0b2a3d3f3e78d3be028bf9a0f8b4c65631a6d07b48d9cce1f8b500dc35ff6');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2b26c4dad847334a5905a','req_1a2b26c4daee6b36fe58cfe',NULL,'ana','approve','accepted',NULL,'341c11a451d460d622c84693acfd54bf3bb7db00a1e0bc68041878ef869188d9');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2b26c4dad847334a5905a',NULL,NULL,'system','stick','accepted','3a53f8724d5db071bc93540f26debb418b2fb7dc81260e27e1f0e7f3b937421c','86198b4192a3445ffaab60883d09a9c7bcab44b98f8ec239cb72aa131111e596');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2b26c4e257350b3c14c86',NULL,1,'sam','start','accepted','b7921073240bebc1a442c459880230bc2324e1b4665d59c97828f4af8d6e7b5b','94260d8ae3d75793f49de3eee597f23b39c85c6a1ab619dbba80eb2a8d1bfc3a');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2b26c4e257350b3c14c86','req_1a2b26c4e2de30df8ccd2cb',1,'system','request','accepted','b9af8692ac47b7c7b4d47e6aebef35a4b2ca77d7b5b6c4b5b198a353c64ce8ba','697c84e4148410c4ab27a82138afa87379268a513172639ca6b9008e5cab771c');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2b26c4e2f4d0bb9b5f58b',NULL,2,'system','import','accepted',NULL,'9745f788a6e9d2771b7cb18227af14d4d5fa0ab39d7d43698c65b58ce0778848');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,'req_1a2b26c4e30c6a976d02a37',NULL,'system','request','accepted','090bac86efc3c25fc582e81dce2cf936bb2095b3d1d68eeabe8ac66bf12b59ca','40355e6b07f363c02c60a9a99d94961e1e6f0f8ebfcc8c744e894a2ca8ad9c0f');
INSERT INTO "audit" VALUES(42,1,1700000000.0,'run_1a2b26c4e31c297f4947e76',NULL,NULL,'system','start','accepted','533351e79ba6b1bec11743b36484b1edd93cba7cd1e01a343514c5afd3a7a3ed','60c5828fd49ebe2e3b722601b3bf8adcb4b1d18465104d22835c62d232a00b96');
INSERT INTO "audit" VALUES(43,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'b5ff3f772f98137f6d461ec72e2e214e2d6febfee36179cacfa7e3086364ddab');
INSERT INTO "audit" VALUES(44,1,1700000000.0,'run_1a2b26c4e3e9b1f5881f6d8',NULL,NULL,'system','start','accepted','1e02f15f66030f88235d951653bdac030ccc75fab8b14c0f5f350d47e22e3ee4','84ecb0c433b57bb0c2ec31f44f5cf06b8c798654612abc629a483a55c7ecc945');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2b26c4e4acebe3ccfb143',NULL,NULL,'system','start','accepted','28e5f54b8094c36cb9df5412e376df3c6b6ea0f670b02c3e00c1259018dded6d','b721354f6df68b7f952769db61317cf665b05d7391e72ff8852d6ce1df63f0b2');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'6ad959c73884a3002d1677d4a79f9479','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'d03174713628b72e86bfb9f2f188e8c3','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'bcd93ab3b8d01c926c62d54a95e8c9e2','{"kind":"failure","policy":"(admins)","message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(4,'b44004230f770793ab6b002d4e8f0af8','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'7c143b2f956d005ddcec74241bbc9232','{"kind":"effect","policy":"(admins)","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero","payload":{"effect":"pay","key":"3e52457993a3f4343b78b1ef07bacc84","about":null}}');
INSERT INTO "audit_details" VALUES(6,'8ed6712e8a13f9928e91d4f2b82efddc','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'78e8718b8e387a1aa6001f3700c1c220','{"kind":"confirm","policy":"default","payload":"One?"}');
INSERT INTO "audit_details" VALUES(8,'77c988d509733dfba47177c57c2b0be2','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'7f11b6dfa11e70056b4f967a16c1ae9c','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(10,'ec4b5a8b21e631da4cbc91dbe2b804b6','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'6ebd0d6f50d72fd4889089c645d18777','{"kind":"tool","policy":"default","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "audit_details" VALUES(12,'970af1325634d6559b481bf2b508901e','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'35c41f84c3fa7da213d68a51617f310f','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'8fce8f50f0f201b4f3f8be4495d9b55b','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(17,'a809c554f0d3c4ba08f5ecbb194e1295','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'8a065900c9dc6e46fc10085443a8ce9f','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(19,'c0259b9cb6f098dbbe8eb396a4baac32','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'8237536499e46067fb3647fefc49512e','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'36346ad20fdac82dde15b2dd11f3b31d','{"kind":"failure","policy":"(admins)","message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(22,'3b8fb532e26c0475a78d3b18f380d462','{"kind":"plain","policy":"default","message":"Legal?"}');
INSERT INTO "audit_details" VALUES(23,'9c4351ac99015d24326096c68c241184','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'fdd47caadcdbfb4b442fa733c16466d3','{"kind":"plain","policy":"pair","message":"Both?"}');
INSERT INTO "audit_details" VALUES(25,'5905e635e98ea07d85737cc09e2c4dea','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'e2e0fa18c6e974a561d6e11c60fd6ad1','{"kind":"tool","policy":"pair","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "audit_details" VALUES(28,'895e29ceac630c524c65a281963af47a','{"kind":"form","policy":"default","payload":"Two?"}');
INSERT INTO "audit_details" VALUES(31,'6124e9bf5415fdafe43c5508b8fd419a','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'52f091f362a03d5a21a68c0a3e93b159','{"kind":"tool","policy":"pair","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":20}},"replaces":"req_1a2b26c4dc3da969e4260c3"}');
INSERT INTO "audit_details" VALUES(33,'f990c0916dc0ad039b07c5d1be9fce62','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(37,'e12b396ebbb6aa087f4745a34addc9e6','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'511ae5f13c97a86e6b27d50a24388461','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'fe8385a7b12af7f4ed84c5ba4bd8960c','{"kind":"draft","policy":"default","payload":{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}}');
INSERT INTO "audit_details" VALUES(41,'55f14ef08229ae07139fc212aacb387c','{"kind":"confirm","policy":"default","message":"Deploy?"}');
INSERT INTO "audit_details" VALUES(42,'8150526412182a3e137d4405ed04b1d4','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(44,'d41c20ab6b55e99dc31fc51ea874a672','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(45,'16d49172d492ab05b350c3f3e2e045ae','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,45,'b721354f6df68b7f952769db61317cf665b05d7391e72ff8852d6ce1df63f0b2');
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
INSERT INTO "effects" VALUES('3e52457993a3f4343b78b1ef07bacc84','run_1a2b26c4d3827dd7fcc2935',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('4f1136b4b5b640862cafbc4ee4d3e274','run_1a2b26c4e31c297f4947e76',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2b26c4d32106b122729f5',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2b26c4d32106b122729f5',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2b26c4d3827dd7fcc2935',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2b26c4d3827dd7fcc2935',1700000000.0,'request','pay@1','{"request":"req_1a2b26c4d3919c394cb541c","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2b26c4d3b29d8adcfbb67',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2b26c4d3b29d8adcfbb67',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2b26c4d3b29d8adcfbb67',1700000000.0,'request','twice@1','{"request":"req_1a2b26c4d3c7229ce52fab4"}');
INSERT INTO "events" VALUES(8,'run_1a2b26c4d3d7db93239c1d0',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2b26c4d3d7db93239c1d0',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2b26c4d3f53b4c999eca9","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2b26c4d41d87a426661ce',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2b26c4d41d87a426661ce',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2b26c4d41d87a426661ce',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2b26c4da52f0aea5e8e2d","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2b26c4da73e238809d12f',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2b26c4da73e238809d12f',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2b26c4da905be93d65bd8',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2b26c4da905be93d65bd8',1700000000.0,'request','legal@1','{"request":"req_1a2b26c4daa4efe025f3f58","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2b26c4dab6e761e0e16c5',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2b26c4dab6e761e0e16c5',1700000000.0,'request','legal@1','{"request":"req_1a2b26c4dac1146cc1d648d"}');
INSERT INTO "events" VALUES(19,'run_1a2b26c4dad847334a5905a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2b26c4dad847334a5905a',1700000000.0,'request','legal@1','{"request":"req_1a2b26c4daee6b36fe58cfe","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2b26c4daf396fc10b2a68',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2b26c4daf396fc10b2a68',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2b26c4daf396fc10b2a68',1700000000.0,'request','legal@1','{"request":"req_1a2b26c4db22bb20de78677","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2b26c4db4c778655d2d97',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2b26c4db4c778655d2d97',1700000000.0,'request','board@1','{"request":"req_1a2b26c4db52bcd42cc9d1e","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2b26c4db6197277422ab9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2b26c4db6197277422ab9',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2b26c4db6197277422ab9',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2b26c4dc3da969e4260c3","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2b26c4d3b29d8adcfbb67',1700000000.0,'answer','twice@1','{"request":"req_1a2b26c4d3c7229ce52fab4","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2b26c4d3b29d8adcfbb67',1700000000.0,'request','twice@1','{"request":"req_1a2b26c4dfac8d31f295c4d"}');
INSERT INTO "events" VALUES(31,'run_1a2b26c4daf396fc10b2a68',1700000000.0,'answer','legal@1','{"request":"req_1a2b26c4db22bb20de78677","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2b26c4db6197277422ab9',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2b26c4dfffda1b4e3ce3e","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2b26c4da905be93d65bd8',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2b26c4dab6e761e0e16c5',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2b26c4dad847334a5905a',1700000000.0,'answer','legal@1','{"request":"req_1a2b26c4daee6b36fe58cfe","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2b26c4dad847334a5905a',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2b26c4e257350b3c14c86',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2b26c4e257350b3c14c86',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2b26c4e257350b3c14c86',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2b26c4e257350b3c14c86',1700000000.0,'request','review_reply@1','{"request":"req_1a2b26c4e2de30df8ccd2cb"}');
INSERT INTO "events" VALUES(41,'run_1a2b26c4e31c297f4947e76',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2b26c4e3e9b1f5881f6d8',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2b26c4e4acebe3ccfb143',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "imports" VALUES(1,'run_1a2b26c4e2f4d0bb9b5f58b',0);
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2b26c4d32106b122729f5','req_1a2b26c4d36c725c179484a',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2b26c4d3827dd7fcc2935','req_1a2b26c4d3919c394cb541c',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(3,'card','run_1a2b26c4d3b29d8adcfbb67','req_1a2b26c4d3c7229ce52fab4',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(4,'card','run_1a2b26c4d3d7db93239c1d0','req_1a2b26c4d3f53b4c999eca9',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(5,'card','run_1a2b26c4d41d87a426661ce','req_1a2b26c4da52f0aea5e8e2d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(6,'card','run_1a2b26c4da905be93d65bd8','req_1a2b26c4daa4efe025f3f58',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(7,'card','run_1a2b26c4dab6e761e0e16c5','req_1a2b26c4dac1146cc1d648d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(8,'card','run_1a2b26c4dad847334a5905a','req_1a2b26c4daee6b36fe58cfe',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2b26c4daf396fc10b2a68','req_1a2b26c4db22f8fa20819f1',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'card','run_1a2b26c4daf396fc10b2a68','req_1a2b26c4db22bb20de78677',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(11,'card','run_1a2b26c4db4c778655d2d97','req_1a2b26c4db52bcd42cc9d1e',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(12,'card','run_1a2b26c4db6197277422ab9','req_1a2b26c4dc3da969e4260c3',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(13,'card','run_1a2b26c4d3b29d8adcfbb67','req_1a2b26c4dfac8d31f295c4d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(14,'card','run_1a2b26c4db6197277422ab9','req_1a2b26c4dfffda1b4e3ce3e',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2b26c4dad847334a5905a',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(16,'card','run_1a2b26c4e257350b3c14c86','req_1a2b26c4e2de30df8ccd2cb',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2b26c4e30c6a976d02a37',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "requests" VALUES('req_1a2b26c4d36c725c179484a','run_1a2b26c4d32106b122729f5','run_1a2b26c4d32106b122729f5/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4d3919c394cb541c','run_1a2b26c4d3827dd7fcc2935','run_1a2b26c4d3827dd7fcc2935/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"3e52457993a3f4343b78b1ef07bacc84","about":null}','{"effect":"3e52457993a3f4343b78b1ef07bacc84","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4d3c7229ce52fab4','run_1a2b26c4d3b29d8adcfbb67','run_1a2b26c4d3b29d8adcfbb67/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4d3f53b4c999eca9','run_1a2b26c4d3d7db93239c1d0','run_1a2b26c4d3d7db93239c1d0/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4da52f0aea5e8e2d','run_1a2b26c4d41d87a426661ce','run_1a2b26c4d41d87a426661ce/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4daa4efe025f3f58','run_1a2b26c4da905be93d65bd8','run_1a2b26c4da905be93d65bd8/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4dac1146cc1d648d','run_1a2b26c4dab6e761e0e16c5','run_1a2b26c4dab6e761e0e16c5/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2b26c4daee6b36fe58cfe','run_1a2b26c4dad847334a5905a','run_1a2b26c4dad847334a5905a/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4db22f8fa20819f1','run_1a2b26c4daf396fc10b2a68','run_1a2b26c4daf396fc10b2a68/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4db22bb20de78677','run_1a2b26c4daf396fc10b2a68','run_1a2b26c4daf396fc10b2a68/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4db52bcd42cc9d1e','run_1a2b26c4db4c778655d2d97','run_1a2b26c4db4c778655d2d97/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4dc3da969e4260c3','run_1a2b26c4db6197277422ab9','run_1a2b26c4db6197277422ab9/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4dfac8d31f295c4d','run_1a2b26c4d3b29d8adcfbb67','run_1a2b26c4d3b29d8adcfbb67/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4dfffda1b4e3ce3e','run_1a2b26c4db6197277422ab9','run_1a2b26c4db6197277422ab9/clerk@1/refund@1',NULL,NULL,'req_1a2b26c4dc3da969e4260c3',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"unmasked":null,"original":{"amount":30},"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2b26c4e2de30df8ccd2cb','run_1a2b26c4e257350b3c14c86','run_1a2b26c4e257350b3c14c86/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"warnings":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"done":[],"can_mail":false,"redirect_to":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2b26c4e30c6a976d02a37',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2b26c4d32106b122729f5','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4d3827dd7fcc2935','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4d3b29d8adcfbb67','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2b26c4d3c7229ce52fab4','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4d3d7db93239c1d0','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4d41d87a426661ce','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4da73e238809d12f','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4da905be93d65bd8','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4dab6e761e0e16c5','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL);
INSERT INTO "runs" VALUES('run_1a2b26c4dad847334a5905a','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2b26c4daee6b36fe58cfe','{"legal":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4daf396fc10b2a68','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2b26c4db22bb20de78677','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4db4c778655d2d97','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4db6197277422ab9','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4e257350b3c14c86','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2b26c4e2f4d0bb9b5f58b','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2b26c4e31c297f4947e76','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4e3e9b1f5881f6d8','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2b26c4e4acebe3ccfb143','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"');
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
INSERT INTO "steps" VALUES('run_1a2b26c4d32106b122729f5/crash@1','run_1a2b26c4d32106b122729f5',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4d3827dd7fcc2935/pay@1','run_1a2b26c4d3827dd7fcc2935',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4d3b29d8adcfbb67/twice@1','run_1a2b26c4d3b29d8adcfbb67',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2b26c4dfac8d31f295c4d',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2b26c4d3c7229ce52fab4","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4d3d7db93239c1d0/inner@1','run_1a2b26c4d3d7db93239c1d0',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4d3d7db93239c1d0/inner@1/legal@1','run_1a2b26c4d3d7db93239c1d0','run_1a2b26c4d3d7db93239c1d0/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2b26c4d3f53b4c999eca9',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4d3d7db93239c1d0/inner@1/both@1','run_1a2b26c4d3d7db93239c1d0','run_1a2b26c4d3d7db93239c1d0/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"missing":["legal"]}','{"finance":"fine"}');
INSERT INTO "steps" VALUES('run_1a2b26c4d41d87a426661ce/cashier@1','run_1a2b26c4d41d87a426661ce',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-26T12:56:11.858937Z","part_kind":"user-prompt"}],"timestamp":"2026-12-26T12:56:11.859462Z","instructions":null,"kind":"request","run_id":"01a2b26c-4d43-74b2-becc-0c560dca0d12","conversation_id":"01a2b26c-4d43-74b2-becc-0c57f51deaa7","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_b7c2d3488ef14acc9361d77cb4d4f0b8","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-26T12:56:11.862440Z","request_timestamp":"2026-12-26T12:56:11.861665Z","duration":"PT0.00099S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2b26c-4d43-74b2-becc-0c560dca0d12","conversation_id":"01a2b26c-4d43-74b2-becc-0c57f51deaa7","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_b7c2d3488ef14acc9361d77cb4d4f0b8"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4d41d87a426661ce/cashier@1/refund@1','run_1a2b26c4d41d87a426661ce','run_1a2b26c4d41d87a426661ce/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2b26c4da52f0aea5e8e2d','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2b26c4dad847334a5905a/legal@1','run_1a2b26c4dad847334a5905a',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2b26c4daee6b36fe58cfe',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4daf396fc10b2a68/crash@1','run_1a2b26c4daf396fc10b2a68',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4daf396fc10b2a68/legal@1','run_1a2b26c4daf396fc10b2a68',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2b26c4db22bb20de78677',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4db4c778655d2d97/board@1','run_1a2b26c4db4c778655d2d97',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2b26c4db52bcd42cc9d1e',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4db6197277422ab9/clerk@1','run_1a2b26c4db6197277422ab9',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-26T12:56:11.962397Z","part_kind":"user-prompt"}],"timestamp":"2026-12-26T12:56:11.963013Z","instructions":null,"kind":"request","run_id":"01a2b26c-4db7-719e-8ac9-df5ba57634f2","conversation_id":"01a2b26c-4db7-719e-8ac9-df5c0eb9159a","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_1560ada9e11745b09fdca3c5684c765d","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-26T12:56:11.965298Z","request_timestamp":"2026-12-26T12:56:11.964904Z","duration":"PT0.000607S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2b26c-4db7-719e-8ac9-df5ba57634f2","conversation_id":"01a2b26c-4db7-719e-8ac9-df5c0eb9159a","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_1560ada9e11745b09fdca3c5684c765d"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4db6197277422ab9/clerk@1/refund@1','run_1a2b26c4db6197277422ab9','run_1a2b26c4db6197277422ab9/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2b26c4dfffda1b4e3ce3e','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2b26c4e257350b3c14c86/review_reply@1','run_1a2b26c4e257350b3c14c86',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2b26c4e2de30df8ccd2cb',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2b26c4e31c297f4947e76/charge@1','run_1a2b26c4e31c297f4947e76',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4e3e9b1f5881f6d8/ship@1','run_1a2b26c4e3e9b1f5881f6d8',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2b26c4e4acebe3ccfb143/hang@1','run_1a2b26c4e4acebe3ccfb143',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2b26c4e30c6a976d02a37','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2b26c4d3c7229ce52fab4','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2b26c4db22bb20de78677','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2b26c4db52bcd42cc9d1e','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2b26c4dfffda1b4e3ce3e','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2b26c4daee6b36fe58cfe','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2b26c4e30c6a976d02a37','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_requests_recipient ON requests (recipient) WHERE recipient IS NOT NULL;
COMMIT;

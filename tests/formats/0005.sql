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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c2d2055223337f44999e',NULL,NULL,'system','start','accepted','01244b3eef9090484abaf1f5467bf991e94e81dd8784438507ff39eed2a79c7b','7037a125872cfab6b9b87672323087b08f9ad13a8841540324c6b7b55f2e54d3');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c2d2055223337f44999e',NULL,NULL,'system','fail','accepted','5eedf71fb0036acdcdb0dd5b9ecf27fe2f2345edc7e9e665bcb92bc17dc67724','f7f241189ff97d875748cd7ea44b278b6f0b8f30aa9dbb853798a77604b8aae9');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c2d2055223337f44999e','req_1a2c2d2055a2bb5ac1d521a',NULL,'system','request','accepted','af6ed5d5827bb961bb4ced265d0c9cb24abe4e578833cba8ebdadf7fdefef395','f7f7ea0e4c6dae10dc01a9a33d9f29e9a8720cca8f910d18e702409c36d50249');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c2d2055b41c776b584ac',NULL,NULL,'system','start','accepted','e75768dc6745ade65c66eb4a58e03df0accf75a9b3426113e4a420b099fd86bb','959826d8a6ffc1d1159aca053029eedadd904a22a587a87515032c31e32c8e96');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c2d2055b41c776b584ac','req_1a2c2d20560d1d11201be15',NULL,'system','request','accepted','30a55798b4392f561ad11b84767df4621242c7c5876c7c43df56e9037d10fc30','370865f11aef03e3846c0389242615b218a6d7b41868768c37b9cb597d69f175');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c2d20563b8e30eeb1047',NULL,NULL,'system','start','accepted','5adf301257491ef5d90991b59ab737d56a9f2ac99b78cd95e4f1f23182534f57','f70874b1eabcdb619cc4e7d9791a36bd917958a4ebb1335ee826cb71c951f2b4');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c2d20563b8e30eeb1047','req_1a2c2d20565cea60751bb2a',NULL,'system','request','accepted','790fb8b68ea3d1a7c8f783f2d17857da5ea4ffa7027cfa9c7d977cc9461e687d','2a519b34e3c2815f892671ca9163742bee49304db8b70573bf9c9b3384b3509f');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c2d20567e38cadfb2d6a',NULL,NULL,'system','start','accepted','d34f709d9e44498c6adf80a63001abe5f2696915a7263b29424e2f6cd6509121','a76d6cb17f711a38927c21d1837625e228260e9fab8789b239a3022248c80a95');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c2d20567e38cadfb2d6a','req_1a2c2d2056a3fe2658825a7',NULL,'system','request','accepted','e6bed5a289ddfeb5fd9bbc16307f572c37ffce95baebdb4f9ba07ca590e89c7b','5ccb47dceb238af7927b4e2c04b2098d94ccaa553f7d8320e226061e69cf1e45');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c2d2056bd4ec89e35556',NULL,NULL,'system','start','accepted','eff7858cb33a0642094f3c55e4de5638d2c4091d257734b4bab6af896bbd1e16','9592589b31f8a61c2ed2d4bddd75d5c62591678e970e18722f74a9cb8b560f0e');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c2d2056bd4ec89e35556','req_1a2c2d205d7c8cf9d4fec81',NULL,'system','request','accepted','b03f6d303243c8862cd861a6cd8e17a8333ee713a5fdee37b6513f4e5b4f6ebf','1d334e062d67cede02f1aa14647a955829c2d070ca8433d540d780fd08ea159b');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c2d205d8048ea7261fc2',NULL,NULL,'system','start','accepted','575f3ef9c11b2e2aab3a974e3bb9dcaff2907164d60bea70e3ccdecae5bf3d13','3b2b141b41f6f22f0c23a1a76b5f60e5b8842dab0b35a4e12d960d4b0bbcc9c2');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c2d205db5bdf5fa2fd84',NULL,NULL,'system','start','accepted','3f92c922f8b0fabc42082efbad501b9c0dba430837a6b2ab1cbe3bd63b6cc4d7','90d53b084ebd4cf119b5efade09099314410ba9de8e32ca4d1f6317a54ed1665');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c2d205db5bdf5fa2fd84','req_1a2c2d205dc2b03fd0f0f44',NULL,'system','request','accepted','23e0528d5c2e10ed1077fcdbdfd05479fb91cf4de984d61ece80bc0c0a41164c','fff4d20cfd3778244599dda45da6ca4a47e07920ef2e4645ad24452877ea8f06');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c2d205dd2b19e8d38ae1',NULL,NULL,'system','start','accepted','f51a335421a40a9bb193a6827ecb2bdc9833dd97d2ed89542f7f1c3d3a97848a','f276970cc88230ca37b28707e9e30d5a360b89a79dc63e4b693d72434411de36');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c2d205dd2b19e8d38ae1','req_1a2c2d205df62953a317290',NULL,'system','request','accepted','e479c754f5e95305b04b79c5a99623a0c3bbaeed32a84c9e81fb5f80db2a51d4','b5260b4e6df441f43d00399b41fbeb29da56df7c2ebf78394a3a53714c89ea49');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c2d205e018c91acc64c4',NULL,NULL,'system','start','accepted','6a765dd8d6599578d54ef452e4fd47e0399a54ddb536706414c0fd60f9e8e319','ddb493b6ac0d0f8615a01a3d8f61b0db9a568e5e6495a62911eb6d633d40dce8');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c2d205e018c91acc64c4','req_1a2c2d205e1fbacfc5bd522',NULL,'system','request','accepted','d05353fc34c554f7edff0a830217891667cdade94ed48afa1ea991b26ef8de78','2767d1d89b0fb8ddf65cc274369e8319254ee57168fb1f11c1a4d4200e6244c3');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c2d205e68523719abafb',NULL,NULL,'system','start','accepted','74173fb2604e94863b39e92ce4bd4aa4e1fa6cd9f4d2e50c48945e51665d596a','7e211061cf9b60c6d356382fe9588b4b6bcd027cf6fdbb99b387d14e7cc58216');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c2d205e68523719abafb',NULL,NULL,'system','fail','accepted','7ba64e4944e8fd5243118f5c8e34aa23e9711fe248b7ea5660e9d123251655de','391630f0e0312057f95a62405c01c7c6c763a6c532e3d18817884b9fae189fbb');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c2d205e68523719abafb','req_1a2c2d205e89a67d3addd43',NULL,'system','request','accepted','c6fb7da9d71b63174f6dd6b80db98220c0fb9bae137a515b8d46e0b2fdcbd4d5','88b24bafccd7c474f7e126923ce05dee501309cc4aa5a93eef74d812675ea192');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c2d205e68523719abafb','req_1a2c2d205e93fb3ac5d07af',NULL,'system','request','accepted','15916f706b25cad7b3ad710017cddcdc80016a269d3d31f09f498aaddcfbee42','b4ad3f0c6058d319f7ce8c91ec69e5dcb7cc6bd8ad0a4e2b506a71b2e6892803');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c2d205ea555f13bbba03',NULL,NULL,'system','start','accepted','35521ea04d92a7be3a5f206c91e48b24d702aaa5629fedb51fac39a303877cf7','de903b455d3912cad1ef9949a256314592dce64c5a39446b52893b5e29122f51');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c2d205ea555f13bbba03','req_1a2c2d205ec0ef1d0e99619',NULL,'system','request','accepted','fca60858f7f5020ed6b79230deaa52d006c2c0c1ab3ec3971373e203dcf92347','7d4119a3395f493e758ee92c42686623d1f6be2c94ecf52fe8ca06263db19784');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c2d205ed3e906eb3c4e6',NULL,NULL,'system','start','accepted','a4607b9975195a87013ab2bb2e02dd6a4aa0468c2f560dfb662046a41726447e','69605f65c50d3391211312b1e081c85b4bb38192adc4b24146773ca8bfa57fda');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c2d205ed3e906eb3c4e6','req_1a2c2d20602b44d51547b60',NULL,'system','request','accepted','31b3e3b5b2b0b0fe0feb31f6629e21f9478da4e32e866ed5b7ee04f7182c7a37','df4407d75c85b987e4c4b40e61304e7a7d3546d5d04eea78db7a1e3140c90f42');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c2d20563b8e30eeb1047','req_1a2c2d20565cea60751bb2a',NULL,'ana','approve','accepted','59b306d33746be35633f151ebddcc6f92037ccf0b4c50a613bb3ddf09ac35efb','b64b94c7239bb91fe9612988cf91191dc95df3278c5119fcc5f1c05585fc4f43');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c2d20563b8e30eeb1047','req_1a2c2d2063a2fab23a250dc',NULL,'system','request','accepted','9a9cb6c71437ae1baa012f7152d4905c5dafec4b14b40c5d61260cae85fd6f74','632f9ce6615cfbb86fdb7e1af1bd96dcc943d7490b6844f31a88a2ded0e971b7');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c2d205e68523719abafb','req_1a2c2d205e93fb3ac5d07af',NULL,'ana','approve','accepted','a151e07aee80a22e68160918484e65d22cb87acc383199e0fd30c06f9f4072f2','f65997b5bfb370ebd3f0fa99b877beb8d80655c4ea98e45659ccdf65eff5fcd1');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c2d205ea555f13bbba03','req_1a2c2d205ec0ef1d0e99619',NULL,'ana','approve','accepted','bc8464296fef182dd35ab1dfa2c903c80e8193b8923e1861a9478f5d2865c694','26fe3865e6d9271bd90384500e469347d197ee6ed4a9c47e200c9afc16711736');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c2d205ed3e906eb3c4e6','req_1a2c2d20602b44d51547b60',NULL,'ana','edit','accepted','3e2e5de88072a7724c33c358ac45dde739a529f7c1771e2c04cb029fae4cdd8f','7e5aa32ee8166f18bb6992070847cb8f4ec38a3b797b37612aaab5e30632ad82');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c2d205ed3e906eb3c4e6','req_1a2c2d206435c1786b15584',NULL,'system','request','accepted','ce314b7e0ad08135fd0c3b9c15f10ec914e5ea3c2ac9e92fc24bdc95de8389e2','6e797ba58627b72692fcc12c8521f107ef651f241716e2061ca325c6100a03ac');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c2d205db5bdf5fa2fd84',NULL,NULL,'system','cancel','accepted','5c36ef7fe63e1a19993f3f2e6dd63ca2e037f1c567ad308fc73946cc4e2ff38c','a1d5c4ae1b21bc6f8c510142c8602c6ed5da76028676f81d2b221c5178837b2c');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c2d205dd2b19e8d38ae1',NULL,NULL,'system','cancel','accepted','07b111ce37b1c8e40dc471358bc016ec4f1b89d24bf6444c300943b3397be06c','eca44dd52d4f181c68468f8e513ab50accaa25f90c52935393489011501306d9');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c2d205dd2b19e8d38ae1',NULL,NULL,'system','erase','accepted',NULL,'46efd174c4cdecf5cdb237b7f030a5b486995fd8c65717ab09a1b797766d016e');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c2d205e018c91acc64c4','req_1a2c2d205e1fbacfc5bd522',NULL,'ana','approve','accepted','1a243e0f4147c633396cc88e341ea4e984396583caea4ccb93798bbc4342cbf1','2d72f463cff56a5d5a447f6dc7982cf20f68fc34adf85d68ab7d49f63d12532d');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c2d205e018c91acc64c4',NULL,NULL,'system','stick','accepted','2fa36883c62e37ab69d7d5131c1a6fc391ccff6f7ad5594318fe4be3744d58c4','c20e95539e3118a55a0e2a893912f6a86a6d76c4a3c1c5fc9f4f295e45e707d8');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c2d206643cbabe41e87c',NULL,1,'sam','start','accepted','987348f97c38f7bf172fe94dd898a58f6502bb08f7280914384f17d0b9bb2d81','a8e13fdf4a8438eaab0644b297386dd4071a00802beb2d5aa7bc598e18c7a3c6');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c2d206643cbabe41e87c','req_1a2c2d20672cbb5f1a74cd9',1,'system','request','accepted','29b028c3095c734aa5abcdaf11eba33c752e3a2009c5984cafd66e2938d833a7','e566cc07d4b463e6e1b7fd432bf9bac833df8f6cf73a858f61a7851e9321c5e1');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c2d2067490e4b078711f',NULL,2,'system','import','accepted',NULL,'061d37e1660a36ce833d35ff13297d1193ff73f7c00eb4f92b065664d64238c2');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','af67def222a20d2fca283da9027019c293e4bd132e835fceba2817739eeb91ef','b3842739310574abaa3a9d0fd9e7d7262f16434797020da7c3500ad48eece3cf');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c2d2067e15df7dddbd13',NULL,'system','request','accepted','e5e7a4035d44dd6c487e0e5a140dd234b53250187d00862fc0cfc59d809d39d8','d0268be589b116c7974059b2ddd44f780b8eca3788e8c88ee4016a859a5bcc39');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c2d20680ab3f1104c1b4',NULL,NULL,'system','start','accepted','baf13db62ec71da9f3e53c5aa137fc8634950a4bb57b6e102912557805c9a115','5fdde3298affab790378d04ec8e2ac962eaf795caddc656340566e69a63174b2');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'d1f025697b19b652522d396ca4995f1cfb07f5ffd3004edb80ff6a0a8c0bc0c8');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c2d2068e5e1b2801dcd2',NULL,NULL,'system','start','accepted','9c0e2e67eb4dd0feb9b8b1956cb8c1aaae2f31b4eed9e987076ac4ec81db06f4','6ad812aca8855f7b45b8a97a5aa28e736d49a257e1c9ba89eccbb55add75e740');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c2d2069a6dcb5373877e',NULL,NULL,'system','start','accepted','f92c0957bd2ce09019952db24a0afc2cab19262f65752599b7263394fc8cdd9a','e9b63030380f5032f1ef77bdd6f23c1e308848f629f6485d26222f1176b25597');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'903e42c68dfc61853c5d5fccf5f04e4c','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'100457eeabd4407d9fd8ad13dec4809f','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'9009fca4a4173d9568d11ef49e5c0b12','{"kind":"failure","policy":"(admins)","seal":"ffcafe0c5f1ae9791d585a9df843e655"}');
INSERT INTO "audit_details" VALUES(4,'ffcf14be0fb03bfdc4cc49bab7f1a5ae','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'0ad78345ad0d53363b20efe563d8ab75','{"kind":"effect","policy":"(admins)","seal":"ebb915cd58f1045d1faa80320f25871b"}');
INSERT INTO "audit_details" VALUES(6,'eb345f253890465ba8e5a0171cc6efd4','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'bfe46c689474f8c435cd99cce2240a1d','{"kind":"confirm","policy":"default","seal":"330effd02d3fcd4ce2f1276c4e85906d"}');
INSERT INTO "audit_details" VALUES(8,'f9a7cb06c4a12e4caf29adaeae6a1e44','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'d1a629c8c9dd2beb56ed989ebcf3fbda','{"kind":"plain","policy":"default","seal":"b5ce6bcbd4d260ee507863b327ff670f"}');
INSERT INTO "audit_details" VALUES(10,'a73759c39a3cdacc181223c654ed648d','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'bda897fdb4a94387291248da1e72bae6','{"kind":"tool","policy":"default","seal":"b7597753f6493db2cdb8d4d51cffe0a6"}');
INSERT INTO "audit_details" VALUES(12,'ce36e66b2f4263ce82a576b98efbca15','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'cfaf9868805b7782f565687087ae013c','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'207df17e97b5b852ec8f9e63a88fe048','{"kind":"plain","policy":"default","seal":"80e13bd6adf04bad84d83b30d1159034"}');
INSERT INTO "audit_details" VALUES(17,'790fcf661d0a1d656c061c219caa54aa','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'29e33aa75c05afa0bd74bb43ce1b8e17','{"kind":"plain","policy":"default","seal":"e56a76a2e2c98a1b48ea1725e356d385"}');
INSERT INTO "audit_details" VALUES(19,'b3318e106d2b4fa344bdcc4e98cd1f7d','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'3b33b81455d4549dbbf34bad94dec86f','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'9830cfd09dcc3e5b2ec85bd080e51ad4','{"kind":"failure","policy":"(admins)","seal":"5cad1641116360c5475f988731a904a4"}');
INSERT INTO "audit_details" VALUES(22,'1c312d8029ed6ecd9fe255aa2734486d','{"kind":"plain","policy":"default","seal":"9bca2fdfbed7e458741c3874d611f095"}');
INSERT INTO "audit_details" VALUES(23,'0009e9663d7038fd8064d53f8c879492','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'2019eeffad276ecb125d1204d5fe3bcb','{"kind":"plain","policy":"pair","quorum":2,"seal":"08dc9b7a9be90c7e52d7721d9483d0b7"}');
INSERT INTO "audit_details" VALUES(25,'dc029bda0d2be9e4b2678e9adc1c6dbd','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'504d02594916395cb42f7f586c2af3c1','{"kind":"tool","policy":"pair","quorum":2,"seal":"44354fa7a063c7c1485a70c6454d93ce"}');
INSERT INTO "audit_details" VALUES(27,'2db65e9d0ab1e61276d831016bbd53d9','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'a2aa71164fb2c9ccaaf9437fcb6cbdf3','{"kind":"form","policy":"default","seal":"e2d6395ff5b17ceb2f1d1ff0e81a553f"}');
INSERT INTO "audit_details" VALUES(29,'6a0b9d21527d99c632b0a1cf4eb02585','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'8ad820adbec1a3975b50421d64c661a7','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'9c25c029515f751d6ddecd8725dd09a8','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'112408c461712469a26bc87c41664ea0','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c2d20602b44d51547b60","seal":"0a1ec10cf92b835e1e9e6901b86106f6","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'513bb7e4f5cee178d04139e0817f2661','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'0f3316e3482a705558fbebd8060abc1d','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'e321a376f97fe1527e7b184ebc023035','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'e6e361cb91e2f34b7ef206f959782a51','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'4e4ae2c8864cf3e3fb43c31ebab54b9a','{"kind":"draft","policy":"default","seal":"1e1fb4b05f6b39a684ec4c2f4e4100c7"}');
INSERT INTO "audit_details" VALUES(41,'bf9a43128a9789eaf4c821fa06198157','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'d04d35e9666a02aadc8492c974f8b836','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'1d25bc986cca1f4ae79e39af53ec4d47','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'7cfea0d2ad89d81aca9fa43be2a2c235','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'864b6b83db072d7a56ec904426bb162a','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'e9b63030380f5032f1ef77bdd6f23c1e308848f629f6485d26222f1176b25597');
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
INSERT INTO "effects" VALUES('6e11ee05eea1e0cfb3e1594b4f149b29','run_1a2c2d2055b41c776b584ac',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('21e073f249af651d472e8d6e3db21314','run_1a2c2d20680ab3f1104c1b4',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c2d2055223337f44999e',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c2d2055223337f44999e',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c2d2055b41c776b584ac',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c2d2055b41c776b584ac',1700000000.0,'request','pay@1','{"request":"req_1a2c2d20560d1d11201be15","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c2d20563b8e30eeb1047',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c2d20563b8e30eeb1047',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c2d20563b8e30eeb1047',1700000000.0,'request','twice@1','{"request":"req_1a2c2d20565cea60751bb2a"}');
INSERT INTO "events" VALUES(8,'run_1a2c2d20567e38cadfb2d6a',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c2d20567e38cadfb2d6a',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c2d2056a3fe2658825a7","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c2d2056bd4ec89e35556',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c2d2056bd4ec89e35556',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c2d2056bd4ec89e35556',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c2d205d7c8cf9d4fec81","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c2d205d8048ea7261fc2',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c2d205d8048ea7261fc2',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c2d205db5bdf5fa2fd84',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c2d205db5bdf5fa2fd84',1700000000.0,'request','legal@1','{"request":"req_1a2c2d205dc2b03fd0f0f44","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c2d205dd2b19e8d38ae1',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c2d205dd2b19e8d38ae1',1700000000.0,'request','legal@1','{"request":"req_1a2c2d205df62953a317290"}');
INSERT INTO "events" VALUES(19,'run_1a2c2d205e018c91acc64c4',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c2d205e018c91acc64c4',1700000000.0,'request','legal@1','{"request":"req_1a2c2d205e1fbacfc5bd522","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c2d205e68523719abafb',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c2d205e68523719abafb',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c2d205e68523719abafb',1700000000.0,'request','legal@1','{"request":"req_1a2c2d205e93fb3ac5d07af","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c2d205ea555f13bbba03',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c2d205ea555f13bbba03',1700000000.0,'request','board@1','{"request":"req_1a2c2d205ec0ef1d0e99619","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c2d205ed3e906eb3c4e6',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c2d205ed3e906eb3c4e6',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c2d205ed3e906eb3c4e6',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c2d20602b44d51547b60","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c2d20563b8e30eeb1047',1700000000.0,'answer','twice@1','{"request":"req_1a2c2d20565cea60751bb2a","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c2d20563b8e30eeb1047',1700000000.0,'request','twice@1','{"request":"req_1a2c2d2063a2fab23a250dc"}');
INSERT INTO "events" VALUES(31,'run_1a2c2d205e68523719abafb',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d205e93fb3ac5d07af","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c2d205ed3e906eb3c4e6',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c2d206435c1786b15584","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c2d205db5bdf5fa2fd84',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c2d205dd2b19e8d38ae1',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c2d205e018c91acc64c4',1700000000.0,'answer','legal@1','{"request":"req_1a2c2d205e1fbacfc5bd522","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c2d205e018c91acc64c4',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c2d206643cbabe41e87c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c2d206643cbabe41e87c',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c2d206643cbabe41e87c',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c2d206643cbabe41e87c',1700000000.0,'request','review_reply@1','{"request":"req_1a2c2d20672cbb5f1a74cd9"}');
INSERT INTO "events" VALUES(41,'run_1a2c2d20680ab3f1104c1b4',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c2d2068e5e1b2801dcd2',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c2d2069a6dcb5373877e',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "imports" VALUES(1,'run_1a2c2d2067490e4b078711f',0);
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c2d2055223337f44999e','req_1a2c2d2055a2bb5ac1d521a',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c2d2055b41c776b584ac','req_1a2c2d20560d1d11201be15',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2c2d20563b8e30eeb1047','req_1a2c2d20565cea60751bb2a',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2c2d20567e38cadfb2d6a','req_1a2c2d2056a3fe2658825a7',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2c2d2056bd4ec89e35556','req_1a2c2d205d7c8cf9d4fec81',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2c2d205db5bdf5fa2fd84','req_1a2c2d205dc2b03fd0f0f44',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2c2d205dd2b19e8d38ae1','req_1a2c2d205df62953a317290',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2c2d205e018c91acc64c4','req_1a2c2d205e1fbacfc5bd522',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c2d205e68523719abafb','req_1a2c2d205e89a67d3addd43',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2c2d205e68523719abafb','req_1a2c2d205e93fb3ac5d07af',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2c2d205ea555f13bbba03','req_1a2c2d205ec0ef1d0e99619',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2c2d205ed3e906eb3c4e6','req_1a2c2d20602b44d51547b60',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2c2d20563b8e30eeb1047','req_1a2c2d2063a2fab23a250dc',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2c2d205ed3e906eb3c4e6','req_1a2c2d206435c1786b15584',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c2d205e018c91acc64c4',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2c2d206643cbabe41e87c','req_1a2c2d20672cbb5f1a74cd9',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c2d2067e15df7dddbd13',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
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
INSERT INTO "requests" VALUES('req_1a2c2d2055a2bb5ac1d521a','run_1a2c2d2055223337f44999e','run_1a2c2d2055223337f44999e/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d20560d1d11201be15','run_1a2c2d2055b41c776b584ac','run_1a2c2d2055b41c776b584ac/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"6e11ee05eea1e0cfb3e1594b4f149b29","about":null}','{"effect":"6e11ee05eea1e0cfb3e1594b4f149b29","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d20565cea60751bb2a','run_1a2c2d20563b8e30eeb1047','run_1a2c2d20563b8e30eeb1047/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d2056a3fe2658825a7','run_1a2c2d20567e38cadfb2d6a','run_1a2c2d20567e38cadfb2d6a/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d205d7c8cf9d4fec81','run_1a2c2d2056bd4ec89e35556','run_1a2c2d2056bd4ec89e35556/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d205dc2b03fd0f0f44','run_1a2c2d205db5bdf5fa2fd84','run_1a2c2d205db5bdf5fa2fd84/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d205df62953a317290','run_1a2c2d205dd2b19e8d38ae1','run_1a2c2d205dd2b19e8d38ae1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2c2d205e1fbacfc5bd522','run_1a2c2d205e018c91acc64c4','run_1a2c2d205e018c91acc64c4/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d205e89a67d3addd43','run_1a2c2d205e68523719abafb','run_1a2c2d205e68523719abafb/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d205e93fb3ac5d07af','run_1a2c2d205e68523719abafb','run_1a2c2d205e68523719abafb/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d205ec0ef1d0e99619','run_1a2c2d205ea555f13bbba03','run_1a2c2d205ea555f13bbba03/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d20602b44d51547b60','run_1a2c2d205ed3e906eb3c4e6','run_1a2c2d205ed3e906eb3c4e6/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d2063a2fab23a250dc','run_1a2c2d20563b8e30eeb1047','run_1a2c2d20563b8e30eeb1047/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d206435c1786b15584','run_1a2c2d205ed3e906eb3c4e6','run_1a2c2d205ed3e906eb3c4e6/clerk@1/refund@1',NULL,NULL,'req_1a2c2d20602b44d51547b60',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2d20672cbb5f1a74cd9','run_1a2c2d206643cbabe41e87c','run_1a2c2d206643cbabe41e87c/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2c2d2067e15df7dddbd13',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2c2d2055223337f44999e','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d2055b41c776b584ac','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d20563b8e30eeb1047','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c2d20565cea60751bb2a','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d20567e38cadfb2d6a','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d2056bd4ec89e35556','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d205d8048ea7261fc2','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d205db5bdf5fa2fd84','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d205dd2b19e8d38ae1','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL);
INSERT INTO "runs" VALUES('run_1a2c2d205e018c91acc64c4','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c2d205e1fbacfc5bd522','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d205e68523719abafb','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c2d205e93fb3ac5d07af','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d205ea555f13bbba03','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d205ed3e906eb3c4e6','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d206643cbabe41e87c','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d2067490e4b078711f','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d20680ab3f1104c1b4','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d2068e5e1b2801dcd2','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2d2069a6dcb5373877e','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL);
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
INSERT INTO "steps" VALUES('run_1a2c2d2055223337f44999e/crash@1','run_1a2c2d2055223337f44999e',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d2055b41c776b584ac/pay@1','run_1a2c2d2055b41c776b584ac',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d20563b8e30eeb1047/twice@1','run_1a2c2d20563b8e30eeb1047',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c2d2063a2fab23a250dc',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c2d20565cea60751bb2a","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d20567e38cadfb2d6a/inner@1','run_1a2c2d20567e38cadfb2d6a',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d20567e38cadfb2d6a/inner@1/legal@1','run_1a2c2d20567e38cadfb2d6a','run_1a2c2d20567e38cadfb2d6a/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c2d2056a3fe2658825a7',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d20567e38cadfb2d6a/inner@1/both@1','run_1a2c2d20567e38cadfb2d6a','run_1a2c2d20567e38cadfb2d6a/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c2d20567e38cadfb2d6a/inner@1/both@1/finance@1','run_1a2c2d20567e38cadfb2d6a','run_1a2c2d20567e38cadfb2d6a/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c2d2056bd4ec89e35556/cashier@1','run_1a2c2d2056bd4ec89e35556',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:21:13.597856Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:21:13.598334Z","instructions":null,"kind":"request","run_id":"01a2c2d2-056d-732d-8639-f2ce9269e71d","conversation_id":"01a2c2d2-056d-732d-8639-f2cfef1448d6","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_e6fc8bd5378644e0b6fb05f08fafef88","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:21:13.601070Z","request_timestamp":"2026-12-29T17:21:13.600384Z","duration":"PT0.000838S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d2-056d-732d-8639-f2ce9269e71d","conversation_id":"01a2c2d2-056d-732d-8639-f2cfef1448d6","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_e6fc8bd5378644e0b6fb05f08fafef88"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d2056bd4ec89e35556/cashier@1/refund@1','run_1a2c2d2056bd4ec89e35556','run_1a2c2d2056bd4ec89e35556/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c2d205d7c8cf9d4fec81','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d205e018c91acc64c4/legal@1','run_1a2c2d205e018c91acc64c4',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c2d205e1fbacfc5bd522',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d205e68523719abafb/crash@1','run_1a2c2d205e68523719abafb',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d205e68523719abafb/legal@1','run_1a2c2d205e68523719abafb',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c2d205e93fb3ac5d07af',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d205ea555f13bbba03/board@1','run_1a2c2d205ea555f13bbba03',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c2d205ec0ef1d0e99619',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d205ed3e906eb3c4e6/clerk@1','run_1a2c2d205ed3e906eb3c4e6',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:21:13.714662Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:21:13.715092Z","instructions":null,"kind":"request","run_id":"01a2c2d2-05ef-712e-b492-e019b1c8cfae","conversation_id":"01a2c2d2-05f0-710d-b4c9-c7c4b6a2fabf","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_1bddb6b94d434ed38f00936c5fc5d261","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:21:13.719693Z","request_timestamp":"2026-12-29T17:21:13.717175Z","duration":"PT0.002693S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2d2-05ef-712e-b492-e019b1c8cfae","conversation_id":"01a2c2d2-05f0-710d-b4c9-c7c4b6a2fabf","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_1bddb6b94d434ed38f00936c5fc5d261"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d205ed3e906eb3c4e6/clerk@1/refund@1','run_1a2c2d205ed3e906eb3c4e6','run_1a2c2d205ed3e906eb3c4e6/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c2d206435c1786b15584','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2d206643cbabe41e87c/review_reply@1','run_1a2c2d206643cbabe41e87c',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c2d20672cbb5f1a74cd9',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c2d20680ab3f1104c1b4/charge@1','run_1a2c2d20680ab3f1104c1b4',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d2068e5e1b2801dcd2/ship@1','run_1a2c2d2068e5e1b2801dcd2',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2d2069a6dcb5373877e/hang@1','run_1a2c2d2069a6dcb5373877e',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c2d2067e15df7dddbd13','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c2d20565cea60751bb2a','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c2d205e93fb3ac5d07af','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c2d205ec0ef1d0e99619','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c2d206435c1786b15584','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c2d205e1fbacfc5bd522','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c2d2067e15df7dddbd13','ci','https://hook.invalid/',NULL,0);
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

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
INSERT INTO "admissions" VALUES(1,'run_1a2c2e6a4f0744f43c0130c','default','sam',0,0,1000000000000.0,1700000000.0,1,1700000000.0);
INSERT INTO "admissions" VALUES(2,'run_1a2c2e6a51e413bfc7375f8','default','(imports)',1,0,1000000000000.0,1700000000.0,0,NULL);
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2c2e6a360d7e0047d60f8',NULL,NULL,'system','start','accepted','5faf5c46da5de042e3bf8741037dadf5961a09e7b1b67c4381654dadd1f5e0fb','2bbf57f915d1d07a0184cc1193000b42bbbdc1d58d3f9f9ea9ca3ec1b6cff155');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2c2e6a360d7e0047d60f8',NULL,NULL,'system','fail','accepted','182a38d86558ee88c82021eb0f230240aad44a6f53b938c035034651f50b23a6','7ee83ba8ec19b0e189c761838578ae0ff51142f37763df3e8c22e823b5015f19');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2c2e6a360d7e0047d60f8','req_1a2c2e6a365ca15d67a8ed4',NULL,'system','request','accepted','1daa979be76812d21e5d5a83c643b55cdf1856c893425c18c7f2d5dcdbaa3c87','404e01fbd3e2a52e8b9723bfcd9b2d2a7f996aec94cf1aafcccd8809cea23f3d');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2c2e6a36899c124534cd7',NULL,NULL,'system','start','accepted','82f472f4c45236b432d7df86e570ddbf63c0ece95962d252d32696e93fa86ede','c6cfc6c665e3a8e4cf3ba41e479680986f8cbd995259baf2d34aff87bfdd807a');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2c2e6a36899c124534cd7','req_1a2c2e6a3770b9f95668ede',NULL,'system','request','accepted','da992e50fac8b18cf2a41563317c76abb43bd3e65ced889180b70c36eb1e8551','dcdc3c6fa275922455504a91726fd754e34e0b403ced45bdc2259b952ade8cc2');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2c2e6a37e0099ec5218b5',NULL,NULL,'system','start','accepted','c0624b95c911beb78b9daaafccbdacdcc1ab91f46bf80089cd8106eefe11ddde','3141af185b9592526aef54f3a67427429986d9b1b37b4a2d479f6d3e24a381d6');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2c2e6a37e0099ec5218b5','req_1a2c2e6a38650e2b5aecb6d',NULL,'system','request','accepted','c3558b3a6592f03ee2bd8e9829d975205c31b954c08329dbe6cb95dabb3eeabe','9b5f4eec75c7c6dd5427a1bbb70d3a56427cc7c7a3a884effef78f961076ccfd');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2c2e6a38ab1445562a371',NULL,NULL,'system','start','accepted','7d134f92c48305680f0b9c3cdaca8dc490fb514721bf6fcda794b9af3ef76f01','7156c6a4b1a79b6e70888be5d64280206d18496197c34d44f95b8a324d2f45fe');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2c2e6a38ab1445562a371','req_1a2c2e6a396b3ed96cc4f8f',NULL,'system','request','accepted','4296176c78cda330be011dbf0aecfb5dbabbe1f0133174bfd1cf4f5c7300cf28','f1caa5fdf6834606f0054397441f07c2e4605a15741a5c1680122a33f73be7e6');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2c2e6a39abb1629c579b3',NULL,NULL,'system','start','accepted','d73575471adf7d9a2ad0546d4a784129cb00614d2434e0f5f05391083e6490df','0f9697df7798c61d1be69b521e173debc7bcbb1ae3d8bc0516feb99070241acd');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2c2e6a39abb1629c579b3','req_1a2c2e6a4214d80f44acdc9',NULL,'system','request','accepted','d9b8b8e97748e09f835a36fdbccccb3c5a224cdcb400c2704867c97e955b7e53','0d51b728469983a6b6b5422ee3f951408d74bd53bcd3d7924bf3c10dd808e8f4');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2c2e6a42272a4ecd8da91',NULL,NULL,'system','start','accepted','4698590349b0c3be61a76764b1b9c0f17b00abf681129adf97ee7cc2119de3e2','55e80dd107cdfbe623a26c36ac0fb9d71b3f0ef15708c3dc94c69b54e002da63');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2c2e6a4271a8ef84a576d',NULL,NULL,'system','start','accepted','4187e12f7a359f068950eea1ccba6d9e372aab9a4f6e5722dfe39e1056cb0a2d','00b7d3d23cd03439fa5a896f662dca6edca76acf84ad6b71439293d9ed7f1b9c');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2c2e6a4271a8ef84a576d','req_1a2c2e6a429a55647fecd82',NULL,'system','request','accepted','0b74e754dbca8c508c0e8e6e9887f37bc19332dcb0700e6cf41481345d708986','169188fbd0c279a2f5c9e52e4c52e5a1ea99485ae129bff622004b29ac8182b6');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2c2e6a42bb11172f295a4',NULL,NULL,'system','start','accepted','3c4bf9d991ce3afa46bcc49cdee69ab8433d8060ce0aeb27d2e452d1645e16d0','539966f31d92d50db9e5de6c53f62ae58f45cfd1dee88735cde771be2925c4a9');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2c2e6a42bb11172f295a4','req_1a2c2e6a42d41e5d035b776',NULL,'system','request','accepted','32257e0a1757a460b639a12c4ac0520d89e8a76b45880fb426681d2fbb1002cc','b84bff8e898d21e1451be8472c0f7bbba29e54899ef49662df19399e623742e0');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2c2e6a42f76450f45b8d9',NULL,NULL,'system','start','accepted','f57c53d5b84365bfa50c964757fa73bca3d194b212550713a02e4466b263d31d','2101823b4a7cf10aef0a419dce39cbac6ee929619fec2f25b56d5ca6cf2fb38e');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2c2e6a42f76450f45b8d9','req_1a2c2e6a43277a105d979dc',NULL,'system','request','accepted','8a77611e8f64b5d07853908b053fd90545ff0726117455d9b9022d6d8459a573','77b90303bc74c3c9991ecbc318188c0a35defbdf9b5d0ac99c5b88d918c8d49f');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2c2e6a433b9dcf0580567',NULL,NULL,'system','start','accepted','f2d84dda60194ef1f9d4b527c06b40d29cdae4a692192090cb54ce6bfe784abe','1d7f1480cde2c57596ff3e741088f8de405ca81fe19c64680707fecb64b967c0');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2c2e6a433b9dcf0580567',NULL,NULL,'system','fail','accepted','27e4812b602731cb25a3afbf9b58af3b7d4cc01fb5f0d9bacf455e5e7fde90e6','0e9690afc0b6949ba130e6d851d2c2f6ad1823bfce6ea6cf06c18b48d6c932dd');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2c2e6a433b9dcf0580567','req_1a2c2e6a4396c86709926f8',NULL,'system','request','accepted','b1d575b2875fd51382c706a46e5c9069b11aaac196c73cd2ae2b4fbeb9dfbe50','a685fc879a63b16606ba5b258c9a144c83d5e09d86ad256c397b6c3caafa4061');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2c2e6a433b9dcf0580567','req_1a2c2e6a439448b8fd74970',NULL,'system','request','accepted','06023892d3dff4493a2300679bc650ee16096efa7ac15c0aa5f1d74448bce0ba','e741074f48799d782942ab7ed38f4e2e2cbba84423a1fbe195d4019381fab54a');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2c2e6a43cfe004e7ca2ac',NULL,NULL,'system','start','accepted','b31be1b3571e92e72303013c848aa07f8789d1ae7f8e720de1024a8c7e8b7cd7','91844902802b575441eb11cea8f11bf218cfcfeeca43ef997315e56dbe6b253e');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2c2e6a43cfe004e7ca2ac','req_1a2c2e6a43fe79e2ed35de5',NULL,'system','request','accepted','1f63e8ffe4689011caa029db1ba7cb4070f165ecaf21e30204546bdb85df7341','8e1047cfcc5c45768f7bab0aa8a32819c84a41619c8de7523d9acd9003cd013f');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2c2e6a44111d40412e6da',NULL,NULL,'system','start','accepted','384f412885818a0438324b3866eb21d7fa1a310944c35d7b7d1513eb3bb6ad42','1de2f42a214ed57946acc39132c88297beb359e72d8f9cf91e1a42745b372fe6');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2c2e6a44111d40412e6da','req_1a2c2e6a4505959c7d9a96a',NULL,'system','request','accepted','b7f3be59e5b82c4c7795bdaa13029f78621ae42b400eb9101681d6ee692a4e76','6516902d5cbf7db3eb387293939d2178d882925753154d22da65287e3662f9f2');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2c2e6a37e0099ec5218b5','req_1a2c2e6a38650e2b5aecb6d',NULL,'ana','approve','accepted','2835cbe3a44ce0b05bc58fac33b398c888905991a03e7d94dfa9bdcdc6e02f12','26b146011c9a756a97a5da126ddaf7dc2279cb5c467d6c01804cfcc970f70e23');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2c2e6a37e0099ec5218b5','req_1a2c2e6a4c118b0effe44fe',NULL,'system','request','accepted','5ae689db57dd28c7fc118058af73501d359b06fe3f3693a2866ee601b5c89c8b','1e3651f6aeb1f213b56cc722581bdac8f871e85c228e68f5b4a734142f8562b3');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2c2e6a433b9dcf0580567','req_1a2c2e6a439448b8fd74970',NULL,'ana','approve','accepted','38515e2f4cc347e903692acefe79c3b8133b230d411d04fabccb3c1522593bf3','a5ac435b1ccb36e0e064f2598b9de58fa27045737004a6cc14ce50cb7ee17e20');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2c2e6a43cfe004e7ca2ac','req_1a2c2e6a43fe79e2ed35de5',NULL,'ana','approve','accepted','279b3015152f011c8691281c2671c0e88e49984540446b7365b1c7bb73e027b1','fec9e2696aefb3b4dd3ac69697982ac6f7ccadf30a24174182d1e99921f2fd02');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2c2e6a44111d40412e6da','req_1a2c2e6a4505959c7d9a96a',NULL,'ana','edit','accepted','332290652e448c59fabd04d8d9c24ce876f3639541e91cffa490bb57df3693fb','b0d1672b79e9accc413a586e1abb058644bbf12611c06a89ff1282f9f85b93ad');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2c2e6a44111d40412e6da','req_1a2c2e6a4ca8da4cb76fc61',NULL,'system','request','accepted','6958b2d4a2c35819f60961e2b70c73cc9020bcd1d20848bf0b815e42e0b9f191','a7618cbd1d5481e4c0341c8c19ed7073530a13feb8c3c1749f2db52081c75c3f');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2c2e6a4271a8ef84a576d',NULL,NULL,'system','cancel','accepted','91198e79b21fe1cb53396e5f195cf68fa294029be3cfef1ba380c59493adb2d1','1299bd8c17fa384672c3d04ee27a4f95262293fed1c626011ab78ae2fa08e199');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2c2e6a42bb11172f295a4',NULL,NULL,'system','cancel','accepted','1707142bff71f97ae3405a112a959895167ae23b1ff2e757e1f7147df06a363e','5f63a06bb697f8c6a9be1b7247927b6762a5cbb3131e08c53568bb3b0ab95d94');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2c2e6a42bb11172f295a4',NULL,NULL,'system','erase','accepted',NULL,'fa8944f52be466513642f55b3adb28127e7b757a6de9f570c5a46b58e5c1d510');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2c2e6a42f76450f45b8d9','req_1a2c2e6a43277a105d979dc',NULL,'ana','approve','accepted','4d32178af290dbbd80a02bc7629b3e74a89cc0884ea0c6ec65b4bfb49c3adb25','dc40598c0834252047a778e9633937bcf3be903cd64241561f31e54f10792985');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2c2e6a42f76450f45b8d9',NULL,NULL,'system','stick','accepted','0f5df137f7ddd8c04892599352b03f69e228585f62a0534866926202ffe69045','fed803a41463222f27e2c0d4553fb2708e41830fee6a66cf8f2eebd3964c13e3');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2c2e6a4f0744f43c0130c',NULL,1,'sam','start','accepted','c083208bee5f26f8c8c7a17f2271f1a6dda398e19910355bab3331e567f48ad1','401c4a4e98320b7fa6ef77251be797d46b8c2d20650af262640d606c0a31aad2');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2c2e6a4f0744f43c0130c','req_1a2c2e6a51aa24b1a22342d',1,'system','request','accepted','dd1b48ec0a479c9b58380fe30a529f24bd45216bcfea2a5b813f9d16aaeec8c2','e3995fe2a37adf9f4e7e71ca723a078dcbeb593de7899e712b9ac5dc91872c69');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2c2e6a51e413bfc7375f8',NULL,2,'system','import','accepted',NULL,'183cba0814de4e1a27896945f08d4519a3d65cbeedcb7af74f1a7b64e3449263');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,NULL,NULL,'system','skip_mail','accepted','9cd551aec324ccfd5061e0a940fd94a2dad86ce50fa54bdb0acff36e7479b69a','0e576249cda5bcfd54a1b8ffd0c962c4a8cd8e854fdd34a212dbf4952c343751');
INSERT INTO "audit" VALUES(42,1,1700000000.0,NULL,'req_1a2c2e6a525b5d38595d88c',NULL,'system','request','accepted','91c739836f2a5a272615757ecf894d193995ad11b8f69669400747719138d659','9f418e7f945b5f30086288029cd23a66301390d27a88722b0a4ca6ac7d87464f');
INSERT INTO "audit" VALUES(43,1,1700000000.0,'run_1a2c2e6a527dfa992e2887d',NULL,NULL,'system','start','accepted','dd6a3aabb71da5740e94563650b8d8d824933f2f1925acd70305033cfe7431aa','d865f7f403929aa6e2e672aff6e1f702cedcdbb813e8bd3f8180063e387c5286');
INSERT INTO "audit" VALUES(44,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'3c27a99df4d4eff367abe8756422d1bf13bc500a9c9693e498c123b484aa7bca');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2c2e6a534b1587dde4978',NULL,NULL,'system','start','accepted','10a706649e5dbe2fbb144e883043be35c2ed10d19885addd1fb2e32716aed9b1','ddf9a006c07cf571529ca189ad4f321662f6e26ab527e3347f5dc95440a468f0');
INSERT INTO "audit" VALUES(46,1,1700000000.0,'run_1a2c2e6a54411f03a918535',NULL,NULL,'system','start','accepted','a8a8fbacf42a2a008681ec4bac0f6209170c50bb061ea2c066e98271e3f205e9','0c6c0a0633348b95f390702adfe8779ac92dc7730274590ee58e52f957c9e3a5');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'3ffbd46c1a2319475255145e072d3a9c','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'2dada76ca3a0094b7e216bafb74cbe2a','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'9f45d2f176d58385d17c112105e0b577','{"kind":"failure","policy":"(admins)","seal":"3f091fecfe8d0488a5150c4be453f5b8"}');
INSERT INTO "audit_details" VALUES(4,'f3020a52da6486bc5c23a7475025d10a','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'d6309fccb6c67672a3d56247af61c32e','{"kind":"effect","policy":"(admins)","seal":"2263a4ffb1a5e46349f139c060400872"}');
INSERT INTO "audit_details" VALUES(6,'5d8080c032cdae171a47cc12d100dbaa','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'78bfb7491d2e8044427e33f1bf9d73a5','{"kind":"confirm","policy":"default","seal":"47923cae9e827a713b11f7a01ca9155e"}');
INSERT INTO "audit_details" VALUES(8,'4a4ce1cc73883c41a72d2282a2394c17','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'4951b36ca3f7b03f236d3ffe39935480','{"kind":"plain","policy":"default","seal":"6d5639c99d43f891630db52d9395ccf3"}');
INSERT INTO "audit_details" VALUES(10,'2db5e98b39660db02fbb3b4c37925516','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'33e1bf72eb54977c75d6f505e2a480e5','{"kind":"tool","policy":"default","seal":"8436f65556703de33238d3c85999075c"}');
INSERT INTO "audit_details" VALUES(12,'059ca708c2cb846f91b86411c2024014','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'da3d781bbd83cde8623a71a450c91abf','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'1c5157009ebd90e9b5e42ec409ccfaa8','{"kind":"plain","policy":"default","seal":"8f8bcae3d79557094900487f4ddc17b0"}');
INSERT INTO "audit_details" VALUES(17,'fd403644d15e917d77b2e31438a71e5a','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'a9ec1cd053c18257cf23890a6ea6d533','{"kind":"plain","policy":"default","seal":"9c159ce986647bfbece76014cfd57e16"}');
INSERT INTO "audit_details" VALUES(19,'7efee7ad7ed91ef191e2eeb3f822e87a','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'b17ceda5d2a8ff0460b6b641c7cbc960','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'342a67778b3478168f09d034d1d51e40','{"kind":"failure","policy":"(admins)","seal":"96ca425472442756e93f047cc9df80a5"}');
INSERT INTO "audit_details" VALUES(22,'da351ac0e882cc2aa1f984a2d1d277fa','{"kind":"plain","policy":"default","seal":"780cf54f7208f5352630f3be819b0811"}');
INSERT INTO "audit_details" VALUES(23,'f58b3a7a50f5f33b02771e5c9bd65017','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'3fd0e4e6f4e846d3d49ad5a9b3269a14','{"kind":"plain","policy":"pair","quorum":2,"seal":"41f3e90123129295d9d0199071ffbf75"}');
INSERT INTO "audit_details" VALUES(25,'53709e02923dc9a36005d9e0bece3999','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'ce1d16401011f7b49869b29140ed62c9','{"kind":"tool","policy":"pair","quorum":2,"seal":"cf4bb52b2b5ff4e8517fac148430d436"}');
INSERT INTO "audit_details" VALUES(27,'bef9d0ff3f3e2cea8b5b7988de553223','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'c97d5e0ef3f6d9c3366b11a81be3d82c','{"kind":"form","policy":"default","seal":"6e60287674a207a04e0b491195f025ea"}');
INSERT INTO "audit_details" VALUES(29,'7f023ce65ccccec5e5e764991e7e61c8','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'2f956b36a53db31711ef472ef58555e2','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'3a16a0441bc2ec6505af3405890dc17c','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'5c6391bae82581b9965bc9b8398cf012','{"kind":"tool","policy":"pair","quorum":2,"replaces":"req_1a2c2e6a4505959c7d9a96a","seal":"3964f2e7e839b5d9b964f40d65d08a01","editors_seal":"04a8f40c97424d57bec61daef968ce30"}');
INSERT INTO "audit_details" VALUES(33,'cb31b23c0b971523be676151659abba8','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'88c5f2c0caccb9cacf0fc42f8fa94521','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'dceab4b9a2e90ecc69c2ea154b3f5d30','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'c9e50b7e2b753bc8bb787fcb79306987','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'18ecde5ace9c66242cd6efe87e56b78d','{"kind":"draft","policy":"default","seal":"a17d93d334fab40009aad2e3211ce52f"}');
INSERT INTO "audit_details" VALUES(41,'d6d153efe63ae9f474a05e0623bad739','{"reason":"list mail","uid":null}');
INSERT INTO "audit_details" VALUES(42,'db68e1c5bd84d8ce4326a54ad808cf59','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(43,'ef8b283e4dd7af3d7afb355a692ba147','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(45,'b11df722b5f5b66c7343c35293b5ab1e','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(46,'f7f46b96f554279b040fefec03c13f72','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,46,'0c6c0a0633348b95f390702adfe8779ac92dc7730274590ee58e52f957c9e3a5');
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
INSERT INTO "effects" VALUES('7be86940bc885a531c6f368e159388bc','run_1a2c2e6a36899c124534cd7',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('555bb965be56046093869d21aa502487','run_1a2c2e6a527dfa992e2887d',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2c2e6a360d7e0047d60f8',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2c2e6a360d7e0047d60f8',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2c2e6a36899c124534cd7',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2c2e6a36899c124534cd7',1700000000.0,'request','pay@1','{"request":"req_1a2c2e6a3770b9f95668ede","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2c2e6a37e0099ec5218b5',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2c2e6a37e0099ec5218b5',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2c2e6a37e0099ec5218b5',1700000000.0,'request','twice@1','{"request":"req_1a2c2e6a38650e2b5aecb6d"}');
INSERT INTO "events" VALUES(8,'run_1a2c2e6a38ab1445562a371',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2c2e6a38ab1445562a371',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2c2e6a396b3ed96cc4f8f","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2c2e6a39abb1629c579b3',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2c2e6a39abb1629c579b3',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2c2e6a39abb1629c579b3',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2c2e6a4214d80f44acdc9","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2c2e6a42272a4ecd8da91',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2c2e6a42272a4ecd8da91',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2c2e6a4271a8ef84a576d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2c2e6a4271a8ef84a576d',1700000000.0,'request','legal@1','{"request":"req_1a2c2e6a429a55647fecd82","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2c2e6a42bb11172f295a4',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2c2e6a42bb11172f295a4',1700000000.0,'request','legal@1','{"request":"req_1a2c2e6a42d41e5d035b776"}');
INSERT INTO "events" VALUES(19,'run_1a2c2e6a42f76450f45b8d9',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2c2e6a42f76450f45b8d9',1700000000.0,'request','legal@1','{"request":"req_1a2c2e6a43277a105d979dc","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2c2e6a433b9dcf0580567',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2c2e6a433b9dcf0580567',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2c2e6a433b9dcf0580567',1700000000.0,'request','legal@1','{"request":"req_1a2c2e6a439448b8fd74970","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2c2e6a43cfe004e7ca2ac',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2c2e6a43cfe004e7ca2ac',1700000000.0,'request','board@1','{"request":"req_1a2c2e6a43fe79e2ed35de5","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2c2e6a44111d40412e6da',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2c2e6a44111d40412e6da',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2c2e6a44111d40412e6da',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2c2e6a4505959c7d9a96a","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2c2e6a37e0099ec5218b5',1700000000.0,'answer','twice@1','{"request":"req_1a2c2e6a38650e2b5aecb6d","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2c2e6a37e0099ec5218b5',1700000000.0,'request','twice@1','{"request":"req_1a2c2e6a4c118b0effe44fe"}');
INSERT INTO "events" VALUES(31,'run_1a2c2e6a433b9dcf0580567',1700000000.0,'answer','legal@1','{"request":"req_1a2c2e6a439448b8fd74970","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2c2e6a44111d40412e6da',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2c2e6a4ca8da4cb76fc61","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2c2e6a4271a8ef84a576d',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2c2e6a42bb11172f295a4',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2c2e6a42f76450f45b8d9',1700000000.0,'answer','legal@1','{"request":"req_1a2c2e6a43277a105d979dc","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2c2e6a42f76450f45b8d9',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2c2e6a4f0744f43c0130c',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2c2e6a4f0744f43c0130c',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2c2e6a4f0744f43c0130c',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2c2e6a4f0744f43c0130c',1700000000.0,'request','review_reply@1','{"request":"req_1a2c2e6a51aa24b1a22342d"}');
INSERT INTO "events" VALUES(41,'run_1a2c2e6a527dfa992e2887d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2c2e6a534b1587dde4978',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2c2e6a54411f03a918535',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2c2e6a360d7e0047d60f8','req_1a2c2e6a365ca15d67a8ed4',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2c2e6a36899c124534cd7','req_1a2c2e6a3770b9f95668ede',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(3,'card','run_1a2c2e6a37e0099ec5218b5','req_1a2c2e6a38650e2b5aecb6d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(4,'card','run_1a2c2e6a38ab1445562a371','req_1a2c2e6a396b3ed96cc4f8f',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(5,'card','run_1a2c2e6a39abb1629c579b3','req_1a2c2e6a4214d80f44acdc9',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(6,'card','run_1a2c2e6a4271a8ef84a576d','req_1a2c2e6a429a55647fecd82',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(7,'card','run_1a2c2e6a42bb11172f295a4','req_1a2c2e6a42d41e5d035b776',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(8,'card','run_1a2c2e6a42f76450f45b8d9','req_1a2c2e6a43277a105d979dc',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2c2e6a433b9dcf0580567','req_1a2c2e6a4396c86709926f8',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(10,'card','run_1a2c2e6a433b9dcf0580567','req_1a2c2e6a439448b8fd74970',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(11,'card','run_1a2c2e6a43cfe004e7ca2ac','req_1a2c2e6a43fe79e2ed35de5',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(12,'card','run_1a2c2e6a44111d40412e6da','req_1a2c2e6a4505959c7d9a96a',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(13,'card','run_1a2c2e6a37e0099ec5218b5','req_1a2c2e6a4c118b0effe44fe',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(14,'card','run_1a2c2e6a44111d40412e6da','req_1a2c2e6a4ca8da4cb76fc61',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2c2e6a42f76450f45b8d9',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
INSERT INTO "posts" VALUES(16,'card','run_1a2c2e6a4f0744f43c0130c','req_1a2c2e6a51aa24b1a22342d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL,2,1000000000000.0);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2c2e6a525b5d38595d88c',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,1,1000000000000.0);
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
INSERT INTO "requests" VALUES('req_1a2c2e6a365ca15d67a8ed4','run_1a2c2e6a360d7e0047d60f8','run_1a2c2e6a360d7e0047d60f8/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a3770b9f95668ede','run_1a2c2e6a36899c124534cd7','run_1a2c2e6a36899c124534cd7/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"7be86940bc885a531c6f368e159388bc","about":null}','{"effect":"7be86940bc885a531c6f368e159388bc","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a38650e2b5aecb6d','run_1a2c2e6a37e0099ec5218b5','run_1a2c2e6a37e0099ec5218b5/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a396b3ed96cc4f8f','run_1a2c2e6a38ab1445562a371','run_1a2c2e6a38ab1445562a371/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a4214d80f44acdc9','run_1a2c2e6a39abb1629c579b3','run_1a2c2e6a39abb1629c579b3/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a429a55647fecd82','run_1a2c2e6a4271a8ef84a576d','run_1a2c2e6a4271a8ef84a576d/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a42d41e5d035b776','run_1a2c2e6a42bb11172f295a4','run_1a2c2e6a42bb11172f295a4/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2c2e6a43277a105d979dc','run_1a2c2e6a42f76450f45b8d9','run_1a2c2e6a42f76450f45b8d9/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a4396c86709926f8','run_1a2c2e6a433b9dcf0580567','run_1a2c2e6a433b9dcf0580567/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a439448b8fd74970','run_1a2c2e6a433b9dcf0580567','run_1a2c2e6a433b9dcf0580567/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a43fe79e2ed35de5','run_1a2c2e6a43cfe004e7ca2ac','run_1a2c2e6a43cfe004e7ca2ac/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a4505959c7d9a96a','run_1a2c2e6a44111d40412e6da','run_1a2c2e6a44111d40412e6da/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a4c118b0effe44fe','run_1a2c2e6a37e0099ec5218b5','run_1a2c2e6a37e0099ec5218b5/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a4ca8da4cb76fc61','run_1a2c2e6a44111d40412e6da','run_1a2c2e6a44111d40412e6da/clerk@1/refund@1',NULL,NULL,'req_1a2c2e6a4505959c7d9a96a',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"shows_input":true,"unmasked":null,"original":{"amount":30},"changed_secrets":[],"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2c2e6a51aa24b1a22342d','run_1a2c2e6a4f0744f43c0130c','run_1a2c2e6a4f0744f43c0130c/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"cc":[],"candidates":[],"shared":null,"drawn_from":{},"warnings":[],"unfounded":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null,"mailbox":"default","sender":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2c2e6a525b5d38595d88c',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2c2e6a360d7e0047d60f8','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a36899c124534cd7','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a37e0099ec5218b5','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2c2e6a38650e2b5aecb6d','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a38ab1445562a371','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a39abb1629c579b3','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a42272a4ecd8da91','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a4271a8ef84a576d','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a42bb11172f295a4','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL,NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a42f76450f45b8d9','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2c2e6a43277a105d979dc','{"legal":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a433b9dcf0580567','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2c2e6a439448b8fd74970','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a43cfe004e7ca2ac','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a44111d40412e6da','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a4f0744f43c0130c','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a51e413bfc7375f8','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null,"cc":["kim@example.com"]}',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a527dfa992e2887d','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a534b1587dde4978','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"',NULL);
INSERT INTO "runs" VALUES('run_1a2c2e6a54411f03a918535','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"',NULL);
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
INSERT INTO "steps" VALUES('run_1a2c2e6a360d7e0047d60f8/crash@1','run_1a2c2e6a360d7e0047d60f8',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a36899c124534cd7/pay@1','run_1a2c2e6a36899c124534cd7',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a37e0099ec5218b5/twice@1','run_1a2c2e6a37e0099ec5218b5',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2c2e6a4c118b0effe44fe',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2c2e6a38650e2b5aecb6d","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a38ab1445562a371/inner@1','run_1a2c2e6a38ab1445562a371',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a38ab1445562a371/inner@1/legal@1','run_1a2c2e6a38ab1445562a371','run_1a2c2e6a38ab1445562a371/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2c2e6a396b3ed96cc4f8f',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a38ab1445562a371/inner@1/both@1','run_1a2c2e6a38ab1445562a371','run_1a2c2e6a38ab1445562a371/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2c2e6a38ab1445562a371/inner@1/both@1/finance@1','run_1a2c2e6a38ab1445562a371','run_1a2c2e6a38ab1445562a371/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2c2e6a39abb1629c579b3/cashier@1','run_1a2c2e6a39abb1629c579b3',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:43:44.829317Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:43:44.829800Z","instructions":null,"kind":"request","run_id":"01a2c2e6-a3a3-727f-b04e-d93c6ae27f7a","conversation_id":"01a2c2e6-a3a3-727f-b04e-d93dc1d7c1e8","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_d60c30010b6749118191ed1681c93c59","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:43:44.832699Z","request_timestamp":"2026-12-29T17:43:44.832048Z","duration":"PT0.000811S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2e6-a3a3-727f-b04e-d93c6ae27f7a","conversation_id":"01a2c2e6-a3a3-727f-b04e-d93dc1d7c1e8","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_d60c30010b6749118191ed1681c93c59"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a39abb1629c579b3/cashier@1/refund@1','run_1a2c2e6a39abb1629c579b3','run_1a2c2e6a39abb1629c579b3/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2c2e6a4214d80f44acdc9','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2e6a42f76450f45b8d9/legal@1','run_1a2c2e6a42f76450f45b8d9',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2c2e6a43277a105d979dc',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a433b9dcf0580567/crash@1','run_1a2c2e6a433b9dcf0580567',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a433b9dcf0580567/legal@1','run_1a2c2e6a433b9dcf0580567',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2c2e6a439448b8fd74970',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a43cfe004e7ca2ac/board@1','run_1a2c2e6a43cfe004e7ca2ac',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2c2e6a43fe79e2ed35de5',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a44111d40412e6da/clerk@1','run_1a2c2e6a44111d40412e6da',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T17:43:44.966134Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T17:43:44.966612Z","instructions":null,"kind":"request","run_id":"01a2c2e6-a443-7146-92b0-a0dab5f3c15b","conversation_id":"01a2c2e6-a443-7146-92b0-a0db55cc789a","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_596e274d151247fc84dd24487269089e","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T17:43:44.970602Z","request_timestamp":"2026-12-29T17:43:44.969080Z","duration":"PT0.001705S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2c2e6-a443-7146-92b0-a0dab5f3c15b","conversation_id":"01a2c2e6-a443-7146-92b0-a0db55cc789a","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_596e274d151247fc84dd24487269089e"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a44111d40412e6da/clerk@1/refund@1','run_1a2c2e6a44111d40412e6da','run_1a2c2e6a44111d40412e6da/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2c2e6a4ca8da4cb76fc61','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2c2e6a4f0744f43c0130c/review_reply@1','run_1a2c2e6a4f0744f43c0130c',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2c2e6a51aa24b1a22342d',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2c2e6a527dfa992e2887d/charge@1','run_1a2c2e6a527dfa992e2887d',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a534b1587dde4978/ship@1','run_1a2c2e6a534b1587dde4978',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2c2e6a54411f03a918535/hang@1','run_1a2c2e6a54411f03a918535',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2c2e6a525b5d38595d88c','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2c2e6a38650e2b5aecb6d','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2c2e6a439448b8fd74970','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2c2e6a43fe79e2ed35de5','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2c2e6a4ca8da4cb76fc61','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2c2e6a43277a105d979dc','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2c2e6a525b5d38595d88c','ci','https://hook.invalid/',NULL,0);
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
CREATE INDEX ix_case_words_case_number ON case_words (case_number);
CREATE INDEX ix_cases_flagged_at ON cases (flagged_at) WHERE flagged_at IS NOT NULL;
CREATE INDEX ix_cases_check_at ON cases (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX ix_replies_at ON replies (at);
CREATE INDEX ix_replies_case_number ON replies (case_number);
CREATE INDEX ix_requests_step_id ON requests (step_id) WHERE receipt = 'passed_on';
COMMIT;
CREATE VIRTUAL TABLE case_index USING fts5(words, content='', tokenize='ascii', detail='none');

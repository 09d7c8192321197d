BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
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
INSERT INTO "audit" VALUES(1,1,1700000000.0,'run_1a2bfb9e64ae82c2e96e379',NULL,NULL,'system','start','accepted','3c7c7f10804fd0d8c05c038046952758d71628a11ee03b0d0f35f802ff6b59ac','ac45bf1445788700e8bca7ce8630f12660d1ab2a2e7be9138aeeb245bd752e49');
INSERT INTO "audit" VALUES(2,1,1700000000.0,'run_1a2bfb9e64ae82c2e96e379',NULL,NULL,'system','fail','accepted','65bb3dab4f97d697957f2a9656f67e3ab09f60d6663159d72d3de1c9d6c9b71d','8aacd0dddd116f4eacac459f55629e2313a9fa528c80affdd38fa68013cd54ae');
INSERT INTO "audit" VALUES(3,1,1700000000.0,'run_1a2bfb9e64ae82c2e96e379','req_1a2bfb9e660e70f03e9039f',NULL,'system','request','accepted','ca966e8318d33bda46fb0d8f8a22561ddd4b87ac1c2c1f3a8d6cc743cfe018e9','785f6f8b1dd17be98bb2db543278088752ce8d09f7db841eccfb54529a6b6f6d');
INSERT INTO "audit" VALUES(4,1,1700000000.0,'run_1a2bfb9e67c7eb61aefc938',NULL,NULL,'system','start','accepted','ff4b28aca78d6aec19e73fcd739fc9df0f46b1cd43c54ae226e0aaad290193a9','a52cf2ee977576ecd74a78bc7459ece291d564002a8e95909269d14a68d55444');
INSERT INTO "audit" VALUES(5,1,1700000000.0,'run_1a2bfb9e67c7eb61aefc938','req_1a2bfb9e6a0548a1cd5364d',NULL,'system','request','accepted','59dd95a28d4ce7402592adfbfc2e6994bd5f4ca0af4e4242473516c1dd422a82','509794ce6010a5cf554a4d5cdd0bc3af2c39dfe6a2a211631066f4a6dac5d77e');
INSERT INTO "audit" VALUES(6,1,1700000000.0,'run_1a2bfb9e6b4158dad25b81d',NULL,NULL,'system','start','accepted','77f593bcbd1460f9ac4b245d2a2be65e693e3cf7516fcbbbeeca4d890b49b766','1f5107085e8a8892efc18db15df9e52915992e480cd78ab3c9dec49b2c6bf3d6');
INSERT INTO "audit" VALUES(7,1,1700000000.0,'run_1a2bfb9e6b4158dad25b81d','req_1a2bfb9e6bc1ca8c0c37f37',NULL,'system','request','accepted','d3167ae1b3af685935477797cd18d124ccdaa3eee293d30954006be3d315ed3a','a5cc3942265c443e53870605cb25c8dc5f8730f358f81d5842577f2119bc47a6');
INSERT INTO "audit" VALUES(8,1,1700000000.0,'run_1a2bfb9e6d2efc059926e58',NULL,NULL,'system','start','accepted','ead6313bbb8dca91be34e2ae9dc5c290cbb5f773e3ae72a1f862f4a5bdcb51f4','ee149f89694f7d432ce03412ef59fe224c273aa51add485bc59c817127ffba35');
INSERT INTO "audit" VALUES(9,1,1700000000.0,'run_1a2bfb9e6d2efc059926e58','req_1a2bfb9e6f11edd3deed2d0',NULL,'system','request','accepted','69aad0b2990e421809e577365ff2c743b89c92333b549556acd6d85a74f2f6cf','086ccd2d8ab945a02b1ed7cccfd77dad2e148eb090dd627a0facd36e8ac29f58');
INSERT INTO "audit" VALUES(10,1,1700000000.0,'run_1a2bfb9e70570bee6326ecb',NULL,NULL,'system','start','accepted','a6de1874b36b7c7f445f6be8ca6bb08ac7a90b9ccf350af66687f66499b58c43','302a8d5cc36c32bc8bb5bb011d8d18f61069bdbdb99c1494d001a0207fc58f26');
INSERT INTO "audit" VALUES(11,1,1700000000.0,'run_1a2bfb9e70570bee6326ecb','req_1a2bfb9e900fa8d0f0d84c8',NULL,'system','request','accepted','2a616f37dbb59c98db25e82efb5d3db22a74144f4ff10708ef6b61b879dc9bd0','ab6880bc531187238687669252601dc16155a8e9b970973ee0571a861aa1552d');
INSERT INTO "audit" VALUES(12,1,1700000000.0,'run_1a2bfb9e9046ba367720a94',NULL,NULL,'system','start','accepted','984a2bf1a544474e110ca6cb72a29ece10b28399d9cfc1cd45648fcee385f85a','b176cb2d288ae0cb2c19f3a0cc86186215916921650b6597f073d0bb5206d24a');
INSERT INTO "audit" VALUES(13,1,1700000000.0,'run_1a2bfb9e908082d0c44a304',NULL,NULL,'system','start','accepted','3cfa9340dbcf9859371fc83770257e790a41c1cafa298c9c5c5506e86bf0dec1','13c80c7603434c44f11e827a1bcb174b9aae51f2de4c65829d168a555098e107');
INSERT INTO "audit" VALUES(14,1,1700000000.0,'run_1a2bfb9e908082d0c44a304','req_1a2bfb9e90b0f536eab6318',NULL,'system','request','accepted','7a532ac4ad2d7094a314826fbb274c8479ed7bced68913a72c101eb6c392ec74','7b1e2e34f3f2d91ba79f234bb550d76469782ed4af4c6cd169dfd0758d4f163f');
INSERT INTO "audit" VALUES(15,1,1700000000.0,'run_1a2bfb9e9143c6abf09d03d',NULL,NULL,'system','start','accepted','3d850b2a7acf4a947e697fd3673307d2d6e0a363effb2f5c1dcc267580424ebc','c7d795e7d4a3877f8c6cf13f98caebbbf390206818518eea87b008767adf67c3');
INSERT INTO "audit" VALUES(16,1,1700000000.0,'run_1a2bfb9e9143c6abf09d03d','req_1a2bfb9e9152eedd679cd05',NULL,'system','request','accepted','45900c68a51a211e5952b807f4bd58ab504cbeb1f47cdc956d78276b9744b60c','4b3acea9b0191d024e45c979cf598e52bf47159b5afa2e65cc97288c9e1db8d8');
INSERT INTO "audit" VALUES(17,1,1700000000.0,'run_1a2bfb9e91809454660635d',NULL,NULL,'system','start','accepted','d45d8d13360a5d8d3ddf025a5f0033f0ed421ff7d45815073431d968ede94859','0af32134eab8be12dbb80f0c18899ac2ab6414947486979b472d6b0853a405db');
INSERT INTO "audit" VALUES(18,1,1700000000.0,'run_1a2bfb9e91809454660635d','req_1a2bfb9e920068dd0dfb685',NULL,'system','request','accepted','c4da526238bdde391065742d3e0d4b9daf6f4381f710f212ce18af59b3eb718d','e11145ae0093c20696c72f143ebe3a3913cce590186be2e97484315a1af3ffc2');
INSERT INTO "audit" VALUES(19,1,1700000000.0,'run_1a2bfb9e92c280a63d8d3f2',NULL,NULL,'system','start','accepted','13c50132914a7ec05f92d4939e8fc4524c30395645b55bdb5c17bd8bf47f6a85','14992a1621b029aacc207f1386cde1e44dbc6d4e5759b2c709bf8b0e0a50a07d');
INSERT INTO "audit" VALUES(20,1,1700000000.0,'run_1a2bfb9e92c280a63d8d3f2',NULL,NULL,'system','fail','accepted','39ea979f657432b76668ef309b65cea012bbb5504d895cfd2d429d920d1990a0','7c4997d3f16f8ffc28cae461d499f280109e1b112fc5bf6b8956c8ecad728da6');
INSERT INTO "audit" VALUES(21,1,1700000000.0,'run_1a2bfb9e92c280a63d8d3f2','req_1a2bfb9e9332239e779ebc1',NULL,'system','request','accepted','0391cd079de75ae7e3737feb16136f8ee4594b716756025b93605242df528665','0c8b978e3629b7d60ff05b49cce9970b371bf2f51a51d1a0902b95e4ce29dfa6');
INSERT INTO "audit" VALUES(22,1,1700000000.0,'run_1a2bfb9e92c280a63d8d3f2','req_1a2bfb9e93744e2bfcf772f',NULL,'system','request','accepted','67da422464e7d7ea38078ab112c68660826354ca4e5604ea40efe72dd05c19b6','091bb96da323f89e9c7f71d795aa2541b9ef53660078fa7a4842b9f1f3b7fa40');
INSERT INTO "audit" VALUES(23,1,1700000000.0,'run_1a2bfb9e93c2c1fa10f8d96',NULL,NULL,'system','start','accepted','8dc5b924a85c71336e9b6b281482a90fca71ec584d42f7d80a5069fbc7da70fa','c2a2fda5ddd501c95c31fd8f5286d7cdca33cb08cfd8c04536c9d9894b6bda70');
INSERT INTO "audit" VALUES(24,1,1700000000.0,'run_1a2bfb9e93c2c1fa10f8d96','req_1a2bfb9e93f9b084e2b84c8',NULL,'system','request','accepted','24c1e80b1c67df9438260dd894d37407d25cbba81107e11191d6c261be2581e4','847427d4d3b34cf3168ba2cbe4d32c3aa6ef96972ba64c8fc42d00750c534c46');
INSERT INTO "audit" VALUES(25,1,1700000000.0,'run_1a2bfb9e948c647b97d33bf',NULL,NULL,'system','start','accepted','8708a28f536bf6529933e9002651a899e7477eae65ccb727ea3734b988269e21','0bfbd576bc658adb7515dc1f5ebbf51e2ce2268f9c85b145b9cd23acd5b917dd');
INSERT INTO "audit" VALUES(26,1,1700000000.0,'run_1a2bfb9e948c647b97d33bf','req_1a2bfb9e9753b71fba69241',NULL,'system','request','accepted','7106c077c1270bea12e7d116fcc7e43e11c965d8d638ee85d7d22d2fae56af71','3a639957abc3732fc6ebea8c7fa32fa113f2b1e1af4b80a1a75809671842ea90');
INSERT INTO "audit" VALUES(27,1,1700000000.0,'run_1a2bfb9e6b4158dad25b81d','req_1a2bfb9e6bc1ca8c0c37f37',NULL,'ana','approve','accepted','54c1287d2e28142518a8418475829ed5e9bdac72ce994d1a03b356cd740139e7','0a7d5d8590ed22a548ef6ad5fe8595d805378dc2d5c4d5d0acea5af5c83ed90a');
INSERT INTO "audit" VALUES(28,1,1700000000.0,'run_1a2bfb9e6b4158dad25b81d','req_1a2bfb9ea9cfb2337ce102d',NULL,'system','request','accepted','9e2af08f5431391b9e1624d3a7884f284b29c33b461ed10be34fde2fbf0a7b46','ac687dca8e926a12b07dd0168e1017c66519e5c94ba41f38a89e7a813a364c73');
INSERT INTO "audit" VALUES(29,1,1700000000.0,'run_1a2bfb9e92c280a63d8d3f2','req_1a2bfb9e93744e2bfcf772f',NULL,'ana','approve','accepted','f117d69ff908822759112e2f4a7b3bbc9b973c21980d5d1fd293955c4d8c521c','6597ee158ff58f82e4be56a53531c4813b14802ec7329d32ba0ad9b35860daea');
INSERT INTO "audit" VALUES(30,1,1700000000.0,'run_1a2bfb9e93c2c1fa10f8d96','req_1a2bfb9e93f9b084e2b84c8',NULL,'ana','approve','accepted','e6de1e468c32b30b131692081796d737e3bd2f0c75b9eb83b8651919632bb353','1c2229b6faba28fa7fdba93a57481051104bc823b6d6704f4a8b8698dbe9715d');
INSERT INTO "audit" VALUES(31,1,1700000000.0,'run_1a2bfb9e948c647b97d33bf','req_1a2bfb9e9753b71fba69241',NULL,'ana','edit','accepted','e89fa487327f25c80a1b6d6b13a77dbb92bf1e6ca8ba3d667c2979cad925918d','3df652c3202b9de6bd2ac0197dba3fe01e0e8cd89c6a83ef125b2b8eed06043f');
INSERT INTO "audit" VALUES(32,1,1700000000.0,'run_1a2bfb9e948c647b97d33bf','req_1a2bfb9eaad4812ecfe9b02',NULL,'system','request','accepted','d9df815cd4a059970221d47624dba6b7edae86062b6a4290d2d6ebfc80a69399','4fa6a0f9acd87312c00fb885d46ce89af534f4ff780418130fd0a168681ccfcb');
INSERT INTO "audit" VALUES(33,1,1700000000.0,'run_1a2bfb9e908082d0c44a304',NULL,NULL,'system','cancel','accepted','2e0d044d6bb8adca14e7d294f5eec551753c382dcb9236d6c16208cc157aa43f','eb241da6d622bbdf6f9575e7cca2de822f534fa880988cda51512353f2db6828');
INSERT INTO "audit" VALUES(34,1,1700000000.0,'run_1a2bfb9e9143c6abf09d03d',NULL,NULL,'system','cancel','accepted','9fb4fdc795d9291baa6a6660252ef56369c821801294daaa9619b72e03434137','5d49a1a0d402b5615cbf02bba11dffe449ebee9a47eaca64b0c88bc3e86fe699');
INSERT INTO "audit" VALUES(35,1,1700000000.0,'run_1a2bfb9e9143c6abf09d03d',NULL,NULL,'system','erase','accepted',NULL,'45b668fef2f69f19f0b24e2ca1acb18a93f9b3621a38e6cde8cc0f63a4998c87');
INSERT INTO "audit" VALUES(36,1,1700000000.0,'run_1a2bfb9e91809454660635d','req_1a2bfb9e920068dd0dfb685',NULL,'ana','approve','accepted','0cc3a9c67827c6a3a1750668835fed3593767cd812c75e398ab2666f1caa522b','4e8826e316f7e513f459f72f6faddd7312cc64c431e459171e73b24ee2591dfb');
INSERT INTO "audit" VALUES(37,1,1700000000.0,'run_1a2bfb9e91809454660635d',NULL,NULL,'system','stick','accepted','35f89191f24d0e40ecf926cc008066bb6d30c020ae71174f4f40546838f559ce','69b1f3e47d8822f762036a60f9be724cd3fb6be34dfbedb58dd1c5cb0824fe7c');
INSERT INTO "audit" VALUES(38,1,1700000000.0,'run_1a2bfb9eaf98f3e22cc58b4',NULL,1,'sam','start','accepted','ed5bc208bc9dcb05387ffd78b5ee0c4fd32d2820e67372f20d5ad6a6727dee7a','46f880942f93f53cd936d711be2bf81862eb41dfbd5ce6606f1408090f11dd95');
INSERT INTO "audit" VALUES(39,1,1700000000.0,'run_1a2bfb9eaf98f3e22cc58b4','req_1a2bfb9eb29d6819508b373',1,'system','request','accepted','10ff3f3b07b88e706eb69c3212d11f133d38021be877014d8fe1064dff118421','ba50b23df2bdb3f29fee54dfe725f68de95a623def3c974581ba406d9e6725e4');
INSERT INTO "audit" VALUES(40,1,1700000000.0,'run_1a2bfb9eb307320cd3407a5',NULL,2,'system','import','accepted',NULL,'76840168b6c2c174d2b8ec818242ee7b5ca87d60cbf57b561dd02343aa668f9a');
INSERT INTO "audit" VALUES(41,1,1700000000.0,NULL,'req_1a2bfb9eb3b4a1a36ac821d',NULL,'system','request','accepted','dd974bf91931947c4fc82bbb3ec5b97488edc189258494e6415f2a3b324029c2','567670c0f029d2146488079d0e3656bcf881af3769d03d408e75bd4655a88ca6');
INSERT INTO "audit" VALUES(42,1,1700000000.0,'run_1a2bfb9eb47273154ccbbb3',NULL,NULL,'system','start','accepted','5ca9c753122704adfa254c42fa20e131cb793f09f91feddc0d65f1a2e6d71bbe','8f8523cc9ddde35a932adcd513c5e55122ced8ea3c29647c6cddb9025ecbee66');
INSERT INTO "audit" VALUES(43,1,1700000000.0,NULL,NULL,NULL,'ana','pause','accepted',NULL,'653ad2d694dbd6ebd14844b4267f3f90ea4760e7c9ba7b0d1081bf0e25a1b0ff');
INSERT INTO "audit" VALUES(44,1,1700000000.0,'run_1a2bfb9eb640fa82ba03df5',NULL,NULL,'system','start','accepted','1cbc72d048ab372e675e24c926b96ee02b88de976e403aeee0746801a0e67aaa','0573363e0f5658c5b027fd90edb056eac272232c475aa20ef88fc30cd778c439');
INSERT INTO "audit" VALUES(45,1,1700000000.0,'run_1a2bfb9eb800d94734edfea',NULL,NULL,'system','start','accepted','96ab9a07dfe9c7d58cf89d6d9db48101458013fb4accd6c2ea2b667c1642752c','8ba8f92c6737f6764dc9398827579447be6f9bf686e277ab75b5997b2ae3938c');
CREATE TABLE audit_details (
	seq INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	detail VARCHAR NOT NULL, 
	PRIMARY KEY (seq)
);
INSERT INTO "audit_details" VALUES(1,'fd3f81f4b911fa7593ebb8ee6be17c2c','{"workflow":"failed","version":1}');
INSERT INTO "audit_details" VALUES(2,'73470b3a20a2d916d566da5c9f81509e','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(3,'804e9c679a609f9a9c9426e5fd61c6b8','{"kind":"failure","policy":"(admins)","seal":"41158567527ffdfbb5f522394abe141c"}');
INSERT INTO "audit_details" VALUES(4,'ce5f1a4e4e772cdbabc302c42c8be868','{"workflow":"unsure","version":1}');
INSERT INTO "audit_details" VALUES(5,'91bd633edd16906b61742339bbe936e1','{"kind":"effect","policy":"(admins)","seal":"3c608d6d7073cef0976e968beb88966f"}');
INSERT INTO "audit_details" VALUES(6,'85c997dd6c9b6767152c16e330ff7d8d','{"workflow":"twice","version":1}');
INSERT INTO "audit_details" VALUES(7,'614025fb5ae898daf9f154a3247a6111','{"kind":"confirm","policy":"default","seal":"c45207ed81845bec449c9e3eab8d38b9"}');
INSERT INTO "audit_details" VALUES(8,'de09d237bca5e362f9c603dd2a236480','{"workflow":"nested","version":1}');
INSERT INTO "audit_details" VALUES(9,'60bc4e2977002b0ae46c9cc1cfaf1d1f','{"kind":"plain","policy":"default","seal":"1d5442616e0a6fa5db527eabce468160"}');
INSERT INTO "audit_details" VALUES(10,'40257cdb3236eba7218384d715113ffd','{"workflow":"agent","version":1}');
INSERT INTO "audit_details" VALUES(11,'11318790e421a81a7058a3694454287b','{"kind":"tool","policy":"default","seal":"3e26b7f62b788bc0554fc8711b61d156"}');
INSERT INTO "audit_details" VALUES(12,'9168bf8625dd1130a787e8a1e899da93','{"workflow":"done","version":1}');
INSERT INTO "audit_details" VALUES(13,'db39b23bdd24c4f7e3b7afc8ad97e47c','{"workflow":"cancelled","version":1}');
INSERT INTO "audit_details" VALUES(14,'15d49a762060321403a06bdefa7c4db3','{"kind":"plain","policy":"default","seal":"19828e6aeb27b9d32587e830dd2e1685"}');
INSERT INTO "audit_details" VALUES(17,'0e835e2fce5d6b520094bb718ba3abc2','{"workflow":"stuck","version":1}');
INSERT INTO "audit_details" VALUES(18,'6d1173639234364d606118b2c4e07c98','{"kind":"plain","policy":"default","seal":"61d13c2dd0d9cf693d9526476648fec2"}');
INSERT INTO "audit_details" VALUES(19,'d938bdde6a973ca3da7fd5d9f91f1955','{"workflow":"held","version":1}');
INSERT INTO "audit_details" VALUES(20,'adbe3891aaed0c6b73159b04cc0379da','{"step":"crash@1","error":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "audit_details" VALUES(21,'974265224b169f071258d1b7e999df50','{"kind":"failure","policy":"(admins)","seal":"94846004780686caa06dd83b9b793cfc"}');
INSERT INTO "audit_details" VALUES(22,'3557aa41837729adb9d01d3a6e815117','{"kind":"plain","policy":"default","seal":"d0b59dc3e6f6350010180add2b505068"}');
INSERT INTO "audit_details" VALUES(23,'c5c56e93ed1efeb4edb27db0776eb588','{"workflow":"quorum","version":1}');
INSERT INTO "audit_details" VALUES(24,'e7088cd80feca2da7fef429b1cb600d6','{"kind":"plain","policy":"pair","seal":"500a0915bdc5d651cdbca5d88d0eb301"}');
INSERT INTO "audit_details" VALUES(25,'12ea2c01a5a2ef66f0d6e0d28f6a9447','{"workflow":"edited","version":1}');
INSERT INTO "audit_details" VALUES(26,'8361cb476b3c1aee1c5152d2fde36b64','{"kind":"tool","policy":"pair","seal":"819a986793e4e144433bdf3a54c779a0"}');
INSERT INTO "audit_details" VALUES(27,'0831eac626c43dddf8ba32d162e78c66','{"seal":"d94613877de59a3a0b3717d90975186f","outcome_seal":"6bb70790ecfc4852f48c40a96218b52b"}');
INSERT INTO "audit_details" VALUES(28,'bea80c815d9f05caee2232967aafbfa0','{"kind":"form","policy":"default","seal":"8cfd264a6a1faff3b8f61f29224c4ccf"}');
INSERT INTO "audit_details" VALUES(29,'0d91f271a2315b2536942350bf681c06','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(30,'619564a9acd693a358b44b84fba9bfaa','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7"}');
INSERT INTO "audit_details" VALUES(31,'62cbe54086f4da16efc6a45c163a5c27','{"value":{"type":"edit","args":{"amount":20}}}');
INSERT INTO "audit_details" VALUES(32,'1ebfff8156eed5bb1112344a6c557bee','{"kind":"tool","policy":"pair","replaces":"req_1a2bfb9e9753b71fba69241","seal":"805f77e6fae5cd5ea704f4a6961fbf0d"}');
INSERT INTO "audit_details" VALUES(33,'7ff48389090e62f788b0895b67ac57e5','{"reason":"It was cancelled."}');
INSERT INTO "audit_details" VALUES(36,'b4da2da54f2c31cd0bfab71aabf5dc4d','{"seal":"9f3f139e92ec77ab3f49c1349aa6a1a7","outcome_seal":"0a46cb73b2a41442b827fff2530fb6d9"}');
INSERT INTO "audit_details" VALUES(37,'1c454b8afe22021cf76543928791fca6','{"step":"legal@1"}');
INSERT INTO "audit_details" VALUES(38,'2cd36a86f6ca2a4421830287aa463125','{"workflow":"complaint","version":1}');
INSERT INTO "audit_details" VALUES(39,'18002199d1804aa5bf51590db92d606f','{"kind":"draft","policy":"default","seal":"0ba18e4df1355b7ac9e3f16a838dd0c4"}');
INSERT INTO "audit_details" VALUES(41,'1cffd8d80453e51aa7255a78055e4cb5','{"kind":"confirm","policy":"default","seal":"81dbc3117a59efc80967316a7b7048b6"}');
INSERT INTO "audit_details" VALUES(42,'eb904c2243cc825c9f7cabb65c6c09ed','{"workflow":"retrying","version":1}');
INSERT INTO "audit_details" VALUES(44,'8809f80fd993089fc77ed7307addcb43','{"workflow":"braked","version":1}');
INSERT INTO "audit_details" VALUES(45,'aff5eedc57e615b6baa5696b7ee64a2c','{"workflow":"running","version":1}');
CREATE TABLE audit_head (
	id INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	hash VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_head" VALUES(1,45,'8ba8f92c6737f6764dc9398827579447be6f9bf686e277ab75b5997b2ae3938c');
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
INSERT INTO "effects" VALUES('21de2627d5e842986e11c73873f9aaf9','run_1a2bfb9e67c7eb61aefc938',NULL,'pay',0,1700000000.0,NULL,NULL,'call');
INSERT INTO "effects" VALUES('ae9beef4c152355043d5ad1d723332a7','run_1a2bfb9eb47273154ccbbb3',NULL,'charge',0,1700000000.0,NULL,NULL,'call');
CREATE TABLE events (
	id INTEGER NOT NULL, 
	run_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	kind VARCHAR NOT NULL, 
	step VARCHAR, 
	data TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'run_1a2bfb9e64ae82c2e96e379',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(2,'run_1a2bfb9e64ae82c2e96e379',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(3,'run_1a2bfb9e67c7eb61aefc938',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(4,'run_1a2bfb9e67c7eb61aefc938',1700000000.0,'request','pay@1','{"request":"req_1a2bfb9e6a0548a1cd5364d","message":"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(5,'run_1a2bfb9e6b4158dad25b81d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(6,'run_1a2bfb9e6b4158dad25b81d',1700000000.0,'event','twice@1','{"state":{"asked":true}}');
INSERT INTO "events" VALUES(7,'run_1a2bfb9e6b4158dad25b81d',1700000000.0,'request','twice@1','{"request":"req_1a2bfb9e6bc1ca8c0c37f37"}');
INSERT INTO "events" VALUES(8,'run_1a2bfb9e6d2efc059926e58',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(9,'run_1a2bfb9e6d2efc059926e58',1700000000.0,'request','inner@1/legal@1','{"request":"req_1a2bfb9e6f11edd3deed2d0","message":"Legal?"}');
INSERT INTO "events" VALUES(10,'run_1a2bfb9e70570bee6326ecb',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(11,'run_1a2bfb9e70570bee6326ecb',1700000000.0,'model','cashier@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(12,'run_1a2bfb9e70570bee6326ecb',1700000000.0,'request','cashier@1/refund@1','{"request":"req_1a2bfb9e900fa8d0f0d84c8","message":"cashier wants to call refund.","payload":{"agent":"cashier","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(13,'run_1a2bfb9e9046ba367720a94',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(14,'run_1a2bfb9e9046ba367720a94',1700000000.0,'end',NULL,'{"status":"done"}');
INSERT INTO "events" VALUES(15,'run_1a2bfb9e908082d0c44a304',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(16,'run_1a2bfb9e908082d0c44a304',1700000000.0,'request','legal@1','{"request":"req_1a2bfb9e90b0f536eab6318","message":"Legal?"}');
INSERT INTO "events" VALUES(17,'run_1a2bfb9e9143c6abf09d03d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(18,'run_1a2bfb9e9143c6abf09d03d',1700000000.0,'request','legal@1','{"request":"req_1a2bfb9e9152eedd679cd05"}');
INSERT INTO "events" VALUES(19,'run_1a2bfb9e91809454660635d',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(20,'run_1a2bfb9e91809454660635d',1700000000.0,'request','legal@1','{"request":"req_1a2bfb9e920068dd0dfb685","message":"Legal?"}');
INSERT INTO "events" VALUES(21,'run_1a2bfb9e92c280a63d8d3f2',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(22,'run_1a2bfb9e92c280a63d8d3f2',1700000000.0,'error','crash@1','{"message":"The node ''crash'' failed. ZeroDivisionError: division by zero"}');
INSERT INTO "events" VALUES(23,'run_1a2bfb9e92c280a63d8d3f2',1700000000.0,'request','legal@1','{"request":"req_1a2bfb9e93744e2bfcf772f","message":"Legal?"}');
INSERT INTO "events" VALUES(24,'run_1a2bfb9e93c2c1fa10f8d96',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(25,'run_1a2bfb9e93c2c1fa10f8d96',1700000000.0,'request','board@1','{"request":"req_1a2bfb9e93f9b084e2b84c8","message":"Both?"}');
INSERT INTO "events" VALUES(26,'run_1a2bfb9e948c647b97d33bf',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(27,'run_1a2bfb9e948c647b97d33bf',1700000000.0,'model','clerk@1','{"model":"function:model:","tokens_in":51,"tokens_out":4}');
INSERT INTO "events" VALUES(28,'run_1a2bfb9e948c647b97d33bf',1700000000.0,'request','clerk@1/refund@1','{"request":"req_1a2bfb9e9753b71fba69241","message":"clerk wants to call refund.","payload":{"agent":"clerk","tool":"refund","args":{"amount":30}}}');
INSERT INTO "events" VALUES(29,'run_1a2bfb9e6b4158dad25b81d',1700000000.0,'answer','twice@1','{"request":"req_1a2bfb9e6bc1ca8c0c37f37","by":["ana"],"answer":true}');
INSERT INTO "events" VALUES(30,'run_1a2bfb9e6b4158dad25b81d',1700000000.0,'request','twice@1','{"request":"req_1a2bfb9ea9cfb2337ce102d"}');
INSERT INTO "events" VALUES(31,'run_1a2bfb9e92c280a63d8d3f2',1700000000.0,'answer','legal@1','{"request":"req_1a2bfb9e93744e2bfcf772f","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(32,'run_1a2bfb9e948c647b97d33bf',1700000000.0,'edit','clerk@1/refund@1','{"request":"req_1a2bfb9eaad4812ecfe9b02","by":["ana"],"payload":{"agent":"clerk","tool":"refund","args":{"amount":20}}}');
INSERT INTO "events" VALUES(33,'run_1a2bfb9e908082d0c44a304',1700000000.0,'end',NULL,'{"status":"cancelled","message":"It was cancelled."}');
INSERT INTO "events" VALUES(34,'run_1a2bfb9e9143c6abf09d03d',1700000000.0,'end',NULL,'{"status":"cancelled"}');
INSERT INTO "events" VALUES(35,'run_1a2bfb9e91809454660635d',1700000000.0,'answer','legal@1','{"request":"req_1a2bfb9e920068dd0dfb685","by":["ana"],"answer":"approve"}');
INSERT INTO "events" VALUES(36,'run_1a2bfb9e91809454660635d',1700000000.0,'stuck','legal@1','{}');
INSERT INTO "events" VALUES(37,'run_1a2bfb9eaf98f3e22cc58b4',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(38,'run_1a2bfb9eaf98f3e22cc58b4',1700000000.0,'event','take_complaint@1','{"state":{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[]}}');
INSERT INTO "events" VALUES(39,'run_1a2bfb9eaf98f3e22cc58b4',1700000000.0,'event','draft_reply@1','{"state":{"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}}');
INSERT INTO "events" VALUES(40,'run_1a2bfb9eaf98f3e22cc58b4',1700000000.0,'request','review_reply@1','{"request":"req_1a2bfb9eb29d6819508b373"}');
INSERT INTO "events" VALUES(41,'run_1a2bfb9eb47273154ccbbb3',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(42,'run_1a2bfb9eb640fa82ba03df5',1700000000.0,'start',NULL,'{}');
INSERT INTO "events" VALUES(43,'run_1a2bfb9eb800d94734edfea',1700000000.0,'start',NULL,'{}');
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
INSERT INTO "imports" VALUES(1,'run_1a2bfb9eb307320cd3407a5',0);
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
CREATE TABLE marks (
	name VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "marks" VALUES('witnessed',1700000000.0,0);
INSERT INTO "marks" VALUES('hold_told',1700000000.0,0);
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
INSERT INTO "posts" VALUES(1,'escalation','run_1a2bfb9e64ae82c2e96e379','req_1a2bfb9e660e70f03e9039f',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(2,'escalation','run_1a2bfb9e67c7eb61aefc938','req_1a2bfb9e6a0548a1cd5364d',NULL,'{}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(3,'card','run_1a2bfb9e6b4158dad25b81d','req_1a2bfb9e6bc1ca8c0c37f37',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(4,'card','run_1a2bfb9e6d2efc059926e58','req_1a2bfb9e6f11edd3deed2d0',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(5,'card','run_1a2bfb9e70570bee6326ecb','req_1a2bfb9e900fa8d0f0d84c8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(6,'card','run_1a2bfb9e908082d0c44a304','req_1a2bfb9e90b0f536eab6318',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(7,'card','run_1a2bfb9e9143c6abf09d03d','req_1a2bfb9e9152eedd679cd05',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,2,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(8,'card','run_1a2bfb9e91809454660635d','req_1a2bfb9e920068dd0dfb685',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(9,'escalation','run_1a2bfb9e92c280a63d8d3f2','req_1a2bfb9e9332239e779ebc1',NULL,'{"reason":null,"at":1700000000.0}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(10,'card','run_1a2bfb9e92c280a63d8d3f2','req_1a2bfb9e93744e2bfcf772f',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(11,'card','run_1a2bfb9e93c2c1fa10f8d96','req_1a2bfb9e93f9b084e2b84c8',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(12,'card','run_1a2bfb9e948c647b97d33bf','req_1a2bfb9e9753b71fba69241',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,1,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(13,'card','run_1a2bfb9e6b4158dad25b81d','req_1a2bfb9ea9cfb2337ce102d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(14,'card','run_1a2bfb9e948c647b97d33bf','req_1a2bfb9eaad4812ecfe9b02',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(15,'stuck','run_1a2bfb9e91809454660635d',NULL,NULL,'{"node":"legal"}','ana',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(16,'card','run_1a2bfb9eaf98f3e22cc58b4','req_1a2bfb9eb29d6819508b373',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "posts" VALUES(17,'card',NULL,'req_1a2bfb9eb3b4a1a36ac821d',NULL,'{}','C0REVIEW',NULL,0,1700000000.0,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "requests" VALUES('req_1a2bfb9e660e70f03e9039f','run_1a2bfb9e64ae82c2e96e379','run_1a2bfb9e64ae82c2e96e379/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e6a0548a1cd5364d','run_1a2bfb9e67c7eb61aefc938','run_1a2bfb9e67c7eb61aefc938/pay@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'effect','["retry","done"]',NULL,NULL,'"Nobody knows whether ''pay'' happened. ZeroDivisionError: division by zero"','{"effect":"pay","key":"21de2627d5e842986e11c73873f9aaf9","about":null}','{"effect":"21de2627d5e842986e11c73873f9aaf9","kind":"call","reason":"ZeroDivisionError: division by zero"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e6bc1ca8c0c37f37','run_1a2bfb9e6b4158dad25b81d','run_1a2bfb9e6b4158dad25b81d/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','true',NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,NULL,'"One?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e6f11edd3deed2d0','run_1a2bfb9e6d2efc059926e58','run_1a2bfb9e6d2efc059926e58/inner@1/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e900fa8d0f0d84c8','run_1a2bfb9e70570bee6326ecb','run_1a2bfb9e70570bee6326ecb/cashier@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","reject"]',NULL,NULL,'"cashier wants to call refund."','{"agent":"cashier","tool":"refund","args":{"amount":30}}','{"node":["agent",1,"cashier/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":null,"secret":[],"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e90b0f536eab6318','run_1a2bfb9e908082d0c44a304','run_1a2bfb9e908082d0c44a304/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e9152eedd679cd05','run_1a2bfb9e9143c6abf09d03d','run_1a2bfb9e9143c6abf09d03d/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','cancelled',1700000000.0,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','[]',NULL,NULL,NULL,NULL,'{}',1,NULL,1);
INSERT INTO "requests" VALUES('req_1a2bfb9e920068dd0dfb685','run_1a2bfb9e91809454660635d','run_1a2bfb9e91809454660635d/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e9332239e779ebc1','run_1a2bfb9e92c280a63d8d3f2','run_1a2bfb9e92c280a63d8d3f2/crash@1',NULL,NULL,NULL,NULL,1700000000.0,'(admins)',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,1700086400.0,NULL,0,1,0,'failure','["retry","cancel"]',NULL,NULL,'"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e93744e2bfcf772f','run_1a2bfb9e92c280a63d8d3f2','run_1a2bfb9e92c280a63d8d3f2/legal@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','approved',1700000000.0,'["ana"]','"approve"',NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Legal?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e93f9b084e2b84c8','run_1a2bfb9e93c2c1fa10f8d96','run_1a2bfb9e93c2c1fa10f8d96/board@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'plain','["approve","revise","reject"]',NULL,NULL,'"Both?"',NULL,'{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9e9753b71fba69241','run_1a2bfb9e948c647b97d33bf','run_1a2bfb9e948c647b97d33bf/clerk@1/refund@1',NULL,NULL,NULL,NULL,1700000000.0,'pair',2,'C0REVIEW','replaced',1700000000.0,'["ana"]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":30}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"unmasked":null}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9ea9cfb2337ce102d','run_1a2bfb9e6b4158dad25b81d','run_1a2bfb9e6b4158dad25b81d/twice@1',NULL,NULL,NULL,NULL,1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'form','["answer","reject"]',NULL,'{"type":"object","properties":{"amount":{"type":"integer"}},"required":["amount"]}',NULL,'"Two?"','{}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9eaad4812ecfe9b02','run_1a2bfb9e948c647b97d33bf','run_1a2bfb9e948c647b97d33bf/clerk@1/refund@1',NULL,NULL,'req_1a2bfb9e9753b71fba69241',NULL,1700000000.0,'pair',2,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'tool','["approve","edit"]',NULL,NULL,'"clerk wants to call refund."','{"agent":"clerk","tool":"refund","args":{"amount":20}}','{"node":["edited",1,"clerk/refund"],"gate":0,"delegators":[],"reason":null,"editable":["amount"],"schema":{"additionalProperties":false,"properties":{"amount":{"title":"Amount","type":"integer"}},"required":["amount"],"title":"refund","type":"object"},"secret":[],"unmasked":null,"original":{"amount":30},"edited_by":"ana"}',1,NULL,0);
INSERT INTO "requests" VALUES('req_1a2bfb9eb29d6819508b373','run_1a2bfb9eaf98f3e22cc58b4','run_1a2bfb9eaf98f3e22cc58b4/review_reply@1',1,'review',NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'draft','["approve","edit","revise","reject"]',NULL,NULL,NULL,'{"to":"dana@example.com","subject":"Re: Your message (case 1)","text":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","signature":null}','{"round":1,"feedback":null,"previous":null,"warnings":[],"problem":null,"template":"Late or missing delivery","templates":["General","Damaged, broken or faulty item","Charge, payment or refund","Login or password","Rude or unhelpful staff"],"can_mail":false,"redirect_to":null}',1,'dana@example.com',0);
INSERT INTO "requests" VALUES('req_1a2bfb9eb3b4a1a36ac821d',NULL,NULL,NULL,NULL,NULL,'sam',1700000000.0,'default',1,'C0REVIEW','pending',NULL,'[]',NULL,NULL,NULL,NULL,NULL,0,0,0,'confirm','["approve","reject"]',NULL,NULL,'"Deploy?"',NULL,'{"token":"ci"}',NULL,NULL,0);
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
INSERT INTO "runs" VALUES('run_1a2bfb9e64ae82c2e96e379','failed',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,NULL,'{"crash":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e67c7eb61aefc938','unsure',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"pay":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e6b4158dad25b81d','twice',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,'req_1a2bfb9e6bc1ca8c0c37f37','{"twice":1}','{}',NULL,NULL,'{"asked":true}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e6d2efc059926e58','nested',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"inner":1,"inner/legal":1,"inner/finance":1,"inner/both":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e70570bee6326ecb','agent',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"cashier":1,"cashier/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e9046ba367720a94','done',1,NULL,NULL,'done',1700000000.0,1700000000.0,NULL,NULL,'{"finance":1}','{}',NULL,'"fine"','{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e908082d0c44a304','cancelled',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,NULL,NULL,'{"legal":1}','{}','"It was cancelled."',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e9143c6abf09d03d','erased',1,NULL,NULL,'cancelled',1700000000.0,1700000000.0,1700000000.0,NULL,'{"legal":1}','{}',NULL,NULL,'{}',NULL);
INSERT INTO "runs" VALUES('run_1a2bfb9e91809454660635d','stuck',1,NULL,NULL,'stuck',1700000000.0,NULL,NULL,'req_1a2bfb9e920068dd0dfb685','{"legal":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e92c280a63d8d3f2','held',1,NULL,NULL,'failed',1700000000.0,NULL,NULL,'req_1a2bfb9e93744e2bfcf772f','{"crash":1,"legal":1}','{}','"The node ''crash'' failed. ZeroDivisionError: division by zero"',NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e93c2c1fa10f8d96','quorum',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"board":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9e948c647b97d33bf','edited',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"clerk":1,"clerk/refund":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9eaf98f3e22cc58b4','complaint',1,1,'sam','waiting',1700000000.0,NULL,NULL,NULL,'{"take_complaint":1,"draft_reply":1,"review_reply":1}','{}',NULL,NULL,'{"case":1,"complaint":"The parcel is late","customer":null,"to":"dana@example.com","subject":"Re: Your message (case 1)","feedback":[],"draft":"Dear customer,\n\nWe are sorry that your parcel has not arrived. We are checking the shipment and its tracking with the carrier, and will write again with what we find about the delay to your package.\n\nPlease mention case 1 if you write to us.","template":"Late or missing delivery","problem":null}','{"case":1,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2bfb9eb307320cd3407a5','complaint',1,2,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{}','{}',NULL,NULL,'{}','{"case":2,"text":"The parcel is late","email":"dana@example.com","name":null,"subject":null}');
INSERT INTO "runs" VALUES('run_1a2bfb9eb47273154ccbbb3','retrying',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"charge":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9eb640fa82ba03df5','braked',1,NULL,NULL,'waiting',1700000000.0,NULL,NULL,NULL,'{"ship":1}','{}',NULL,NULL,'{}','"input"');
INSERT INTO "runs" VALUES('run_1a2bfb9eb800d94734edfea','running',1,NULL,NULL,'running',1700000000.0,NULL,NULL,NULL,'{"hang":1}','{}',NULL,NULL,'{}','"input"');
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
INSERT INTO "steps" VALUES('run_1a2bfb9e64ae82c2e96e379/crash@1','run_1a2bfb9e64ae82c2e96e379',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e67c7eb61aefc938/pay@1','run_1a2bfb9e67c7eb61aefc938',NULL,'pay','waiting',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e6b4158dad25b81d/twice@1','run_1a2bfb9e6b4158dad25b81d',NULL,'twice','waiting',NULL,0,NULL,1,'req_1a2bfb9ea9cfb2337ce102d',NULL,'{}','{"answers":[{"question":"37368c1abb19d6961a1510c0a462d917","silence":null,"answer":true}],"decision":"req_1a2bfb9e6bc1ca8c0c37f37","interrupted":"beb6c320eca6171f40663ea8004bd775","replay":{"events":["4444f73df3425fb1bd6cb82efef7da02"],"before":{"asked":[]}}}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e6d2efc059926e58/inner@1','run_1a2bfb9e6d2efc059926e58',NULL,'inner','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e6d2efc059926e58/inner@1/legal@1','run_1a2bfb9e6d2efc059926e58','run_1a2bfb9e6d2efc059926e58/inner@1','inner/legal','waiting',NULL,0,NULL,2,'req_1a2bfb9e6f11edd3deed2d0',NULL,'{"inner@1/legal@1":[0]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e6d2efc059926e58/inner@1/both@1','run_1a2bfb9e6d2efc059926e58','run_1a2bfb9e6d2efc059926e58/inner@1','inner/both','joining',NULL,0,NULL,4,NULL,NULL,'{"inner@1/legal@1":[1]}','{"arrived":1}','{}');
INSERT INTO "steps" VALUES('run_1a2bfb9e6d2efc059926e58/inner@1/both@1/finance@1','run_1a2bfb9e6d2efc059926e58','run_1a2bfb9e6d2efc059926e58/inner@1/both@1','inner/both','arrived',NULL,0,NULL,4,NULL,'finance','{"inner@1/legal@1":[1]}','{}','"fine"');
INSERT INTO "steps" VALUES('run_1a2bfb9e70570bee6326ecb/cashier@1','run_1a2bfb9e70570bee6326ecb',NULL,'cashier','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T02:56:01.409799Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T02:56:01.410751Z","instructions":null,"kind":"request","run_id":"01a2bfb9-e715-73b5-9ac1-ceba144d5c17","conversation_id":"01a2bfb9-e715-73b5-9ac1-cebb04e3aad2","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_20ec9c9ea109485bba30aa4b84d4535c","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T02:56:01.459779Z","request_timestamp":"2026-12-29T02:56:01.435987Z","duration":"PT0.024883S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2bfb9-e715-73b5-9ac1-ceba144d5c17","conversation_id":"01a2bfb9-e715-73b5-9ac1-cebb04e3aad2","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_20ec9c9ea109485bba30aa4b84d4535c"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e70570bee6326ecb/cashier@1/refund@1','run_1a2bfb9e70570bee6326ecb','run_1a2bfb9e70570bee6326ecb/cashier@1','cashier/refund','waiting',NULL,0,NULL,2,'req_1a2bfb9e900fa8d0f0d84c8','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2bfb9e91809454660635d/legal@1','run_1a2bfb9e91809454660635d',NULL,'legal','stuck',NULL,0,NULL,1,'req_1a2bfb9e920068dd0dfb685',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e92c280a63d8d3f2/crash@1','run_1a2bfb9e92c280a63d8d3f2',NULL,'crash','failed',NULL,0,NULL,1,NULL,NULL,'{"crash@1":[0]}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e92c280a63d8d3f2/legal@1','run_1a2bfb9e92c280a63d8d3f2',NULL,'legal','ready',NULL,0,NULL,2,'req_1a2bfb9e93744e2bfcf772f',NULL,'{"crash@1":[1]}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e93c2c1fa10f8d96/board@1','run_1a2bfb9e93c2c1fa10f8d96',NULL,'board','waiting',NULL,0,NULL,1,'req_1a2bfb9e93f9b084e2b84c8',NULL,'{}','{"route":null}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e948c647b97d33bf/clerk@1','run_1a2bfb9e948c647b97d33bf',NULL,'clerk','nested',NULL,0,NULL,1,NULL,NULL,'{}','{"instructions":"","secrets":[],"messages":[{"parts":[{"content":"input","timestamp":"2026-12-29T02:56:01.879052Z","part_kind":"user-prompt"}],"timestamp":"2026-12-29T02:56:01.879450Z","instructions":null,"kind":"request","run_id":"01a2bfb9-e954-7395-8724-3ce202401302","conversation_id":"01a2bfb9-e954-7395-8724-3ce33d854cb1","metadata":null,"state":"complete"},{"parts":[{"tool_name":"refund","args":"{\"amount\": 30}","tool_call_id":"pyd_ai_2d41c9a7e50a4e0d9cd12a494ded49e1","tool_kind":null,"ui_visibility":null,"id":null,"provider_name":null,"provider_details":null,"part_kind":"tool-call"}],"usage":{"input_tokens":51,"cache_write_tokens":0,"cache_write_1h_tokens":0,"cache_read_tokens":0,"output_tokens":4,"output_reasoning_tokens":0,"input_audio_tokens":0,"cache_audio_read_tokens":0,"output_audio_tokens":0,"audio_seconds":0.0,"details":{},"cost":null},"model_name":"function:model:","model_id":"function:function:model:","timestamp":"2026-12-29T02:56:01.887885Z","request_timestamp":"2026-12-29T02:56:01.882134Z","duration":"PT0.006S","kind":"response","provider_name":null,"provider_url":null,"pricing_provider":null,"canonical_system":null,"provider_details":null,"provider_response_id":null,"finish_reason":null,"run_id":"01a2bfb9-e954-7395-8724-3ce202401302","conversation_id":"01a2bfb9-e954-7395-8724-3ce33d854cb1","metadata":null,"workspace_ref":null,"history_digest":null,"failed_attempts":null,"state":"complete"}],"calls":["pyd_ai_2d41c9a7e50a4e0d9cd12a494ded49e1"],"turns":1,"results":{}}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9e948c647b97d33bf/clerk@1/refund@1','run_1a2bfb9e948c647b97d33bf','run_1a2bfb9e948c647b97d33bf/clerk@1','clerk/refund','waiting',NULL,0,NULL,2,'req_1a2bfb9eaad4812ecfe9b02','0','{}','{}','{"args":"{\"amount\":30}","reason":null,"at":1700000000.0}');
INSERT INTO "steps" VALUES('run_1a2bfb9eaf98f3e22cc58b4/review_reply@1','run_1a2bfb9eaf98f3e22cc58b4',NULL,'review_reply','waiting',NULL,0,NULL,3,'req_1a2bfb9eb29d6819508b373',NULL,'{}','{"route":null}',NULL);
INSERT INTO "steps" VALUES('run_1a2bfb9eb47273154ccbbb3/charge@1','run_1a2bfb9eb47273154ccbbb3',NULL,'charge','ready',1700000001.0,1,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9eb640fa82ba03df5/ship@1','run_1a2bfb9eb640fa82ba03df5',NULL,'ship','braked',NULL,0,NULL,1,NULL,NULL,'{}','{}','"input"');
INSERT INTO "steps" VALUES('run_1a2bfb9eb800d94734edfea/hang@1','run_1a2bfb9eb800d94734edfea',NULL,'hang','ready',1700000000.0,0,NULL,1,NULL,NULL,'{}','{}','"input"');
CREATE TABLE submissions (
	id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	key_digest VARCHAR, 
	body_digest VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "submissions" VALUES('req_1a2bfb9eb3b4a1a36ac821d','ci','key','body');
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
INSERT INTO "votes" VALUES(1,'req_1a2bfb9e6bc1ca8c0c37f37','ana','approve',1700000000.0,'true',NULL);
INSERT INTO "votes" VALUES(2,'req_1a2bfb9e93744e2bfcf772f','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(3,'req_1a2bfb9e93f9b084e2b84c8','ana','approve',1700000000.0,'"approve"',NULL);
INSERT INTO "votes" VALUES(4,'req_1a2bfb9eaad4812ecfe9b02','ana','approve',1700000000.0,'{"type":"approve"}',NULL);
INSERT INTO "votes" VALUES(5,'req_1a2bfb9e920068dd0dfb685','ana','approve',1700000000.0,'"approve"',NULL);
CREATE TABLE webhooks (
	request_id VARCHAR NOT NULL, 
	token VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (request_id)
);
INSERT INTO "webhooks" VALUES('req_1a2bfb9eb3b4a1a36ac821d','ci','https://hook.invalid/',NULL,0);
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
COMMIT;

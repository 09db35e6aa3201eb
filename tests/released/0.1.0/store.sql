-- pg_dump --inserts of a store that release 0.1.0 wrote, without the dump's settings and schema name.
CREATE TABLE movie_agent_approvals (
    id text NOT NULL,
    state text NOT NULL,
    user_id text NOT NULL,
    run_id text NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    lease_until bigint,
    decided_by text,
    variables text NOT NULL,
    result text,
    details text NOT NULL
);
CREATE TABLE movie_agent_budgets (
    id text NOT NULL,
    tool_calls bigint NOT NULL,
    model_calls bigint NOT NULL,
    lookups bigint NOT NULL,
    tokens bigint NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE movie_agent_conversations (
    id text NOT NULL,
    value text,
    holder text,
    lease_until bigint NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE movie_agent_events (
    run_id text NOT NULL,
    user_id text NOT NULL,
    at bigint NOT NULL,
    "position" bigint NOT NULL,
    type text NOT NULL,
    event text NOT NULL
);
CREATE TABLE movie_agent_migrations (
    version integer NOT NULL
);
CREATE TABLE movie_agent_runs (
    run_id text NOT NULL,
    user_id text NOT NULL,
    role text,
    started_at bigint NOT NULL,
    ended_at bigint NOT NULL,
    tool_calls bigint NOT NULL,
    model_calls bigint NOT NULL,
    tokens bigint NOT NULL
);
INSERT INTO movie_agent_approvals VALUES ('5548e93b19e32a784e3828e3', 'done', 'ana', 'finished-write', 1798894832823, 8106094832823, 1798894838836, 'boss', '{"amount":1,"tenant":"acme"}', '{"status":"ok","text":"{\"pay\":{\"receipt\":\"paid-1\",\"problems\":[]}}","repairs":[],"data":{"pay":{"receipt":"paid-1","problems":[]}}}', '{"role":"clerk","endpoint":"http://shop.test/graphql","tool":"pay","document":"mutation pay($amount: Int!, $tenant: ID!) {\n  pay(amount: $amount, tenant: $tenant) {\n    receipt\n    problems: userErrors {\n      field\n      message\n    }\n  }\n}","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","boundHash":"182e5843e5ca8281209ee91c6fed81808f40ff56c2a74d080684a1b83df55e11","repairs":[],"repeatsUncertain":false}');
INSERT INTO movie_agent_approvals VALUES ('0d3ac4733b6594716dd7901e', 'pending', 'ana', 'parked-write', 1798894832868, 8106094832868, NULL, NULL, '{"amount":2,"tenant":"acme"}', NULL, '{"role":"clerk","endpoint":"http://shop.test/graphql","tool":"pay","document":"mutation pay($amount: Int!, $tenant: ID!) {\n  pay(amount: $amount, tenant: $tenant) {\n    receipt\n    problems: userErrors {\n      field\n      message\n    }\n  }\n}","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","boundHash":"182e5843e5ca8281209ee91c6fed81808f40ff56c2a74d080684a1b83df55e11","repairs":[],"repeatsUncertain":false}');
INSERT INTO movie_agent_approvals VALUES ('c7d47981c856cdea01e193a9', 'done', 'ana', 'keyed-write', 1798894832881, 8106094832881, 1798894838882, NULL, '{"amount":5,"tenant":"acme"}', '{"status":"ok","text":"{\"pay\":{\"receipt\":\"paid-5\",\"problems\":[]}}","repairs":[],"data":{"pay":{"receipt":"paid-5","problems":[]}}}', '{"role":"clerk","endpoint":"http://shop.test/graphql","tool":"pay","document":"mutation pay($amount: Int!, $tenant: ID!) {\n  pay(amount: $amount, tenant: $tenant) {\n    receipt\n    problems: userErrors {\n      field\n      message\n    }\n  }\n}","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","boundHash":"182e5843e5ca8281209ee91c6fed81808f40ff56c2a74d080684a1b83df55e11","repairs":[],"repeatsUncertain":false}');
INSERT INTO movie_agent_approvals VALUES ('cb104be0912911b01a88b09a', 'pending', 'ana', 'parked-turn', 1798894832978, 8106094832978, NULL, NULL, '{"amount":3,"tenant":"acme"}', NULL, '{"role":"clerk","endpoint":"http://shop.test/graphql","tool":"pay","document":"mutation pay($amount: Int!, $tenant: ID!) {\n  pay(amount: $amount, tenant: $tenant) {\n    receipt\n    problems: userErrors {\n      field\n      message\n    }\n  }\n}","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","boundHash":"182e5843e5ca8281209ee91c6fed81808f40ff56c2a74d080684a1b83df55e11","repairs":[],"repeatsUncertain":false}');
INSERT INTO movie_agent_budgets VALUES ('ab255b7cb3687dd20441bba47d06b840ec64b8b632852d3a5a2e0ed5bbba626f', 1, 0, 0, 0, 0, 0, 1798894832821);
INSERT INTO movie_agent_budgets VALUES ('2070421c7d313c717e1d9bdd5268d2845774dd5940d0be95ec7871cfaaefdfee', 1, 0, 0, 0, 0, 0, 1798894832867);
INSERT INTO movie_agent_budgets VALUES ('2e24ae97fa628600febd47d66e82be2b87c768dc47954832c8c6d22255cc9b0f', 1, 0, 0, 0, 0, 0, 1798894832871);
INSERT INTO movie_agent_budgets VALUES ('ffbfb44fc00bc830f26b8b682dd34dc31c314edb2b1e01388dabce565602ca67', 1, 2, 0, 744, 724, 20, 1798894832961);
INSERT INTO movie_agent_budgets VALUES ('07ddcd6ae9b75db369852a6d051ab4cbd49197e8c849df955723d51326fa4cda', 1, 1, 0, 334, 322, 12, 1798894832989);
INSERT INTO movie_agent_budgets VALUES ('ea0a0a859d35f295e58ebb9ef3c108f1de16da190f7a67c9b25669ac8e52d2e0', 2, 4, 0, 524, 494, 30, 1798894833049);
INSERT INTO movie_agent_conversations VALUES ('478c6ee038eae70050c1e46b97662fc18109e21b9152353ce020d894f3ef8712', '{"messages":[{"role":"user","content":"Where is order 7?"},{"role":"assistant","content":"","toolCalls":[{"id":"call_3959079a24bc4e4b88d2a3823052b451","name":"order","arguments":{"id":"7"}}]},{"role":"tool","callId":"call_3959079a24bc4e4b88d2a3823052b451","name":"order","content":"{\"order\":{\"id\":\"7\",\"state\":\"shipped\"}}","status":"ok"},{"role":"assistant","content":"Order 7 has shipped."}],"formatVersion":1}', NULL, 0, 1798894832962);
INSERT INTO movie_agent_conversations VALUES ('bcdd9c772bc7e884da9f0ade73703b84484305d38f56422f114aa8a1493c2cf6', '{"messages":[],"unfinished":{"request":"Pay 3","startedBy":"agent","role":"clerk","state":{},"invocations":[],"frame":{"stoppedBy":"pending","agent":{"id":"365adb3c","messages":[{"role":"user","content":"Pay 3"},{"role":"assistant","content":"","toolCalls":[{"id":"call_965ac5fad5934cb8adea8dabde356450","name":"pay","arguments":{"amount":3}}]},{"role":"tool","callId":"call_965ac5fad5934cb8adea8dabde356450","name":"pay","content":"Waiting for approval. Nothing has been changed yet. Do not repeat the call.","status":"pending","approvalId":"cb104be0912911b01a88b09a"}],"sent":{},"sentEarlier":{}}},"writes":{},"messages":[{"role":"user","content":"Pay 3"},{"role":"assistant","content":"","toolCalls":[{"id":"call_965ac5fad5934cb8adea8dabde356450","name":"pay","arguments":{"amount":3}}]},{"role":"tool","callId":"call_965ac5fad5934cb8adea8dabde356450","name":"pay","content":"Waiting for approval. Nothing has been changed yet. Do not repeat the call.","status":"pending","approvalId":"cb104be0912911b01a88b09a"}],"parkedIn":{"id":"parked-turn","budget":{"toolCalls":20,"modelCalls":12,"tokens":200000,"lookups":8}}},"formatVersion":1}', NULL, 0, 1798894832990);
INSERT INTO movie_agent_conversations VALUES ('dfd3117e5013b8b0a69418c9ae57825cc5f3f596bfd8b843c60dfc52df20a34f', '{"messages":[],"unfinished":{"request":"Settle order 7","startedBy":"workflow","role":"clerk","state":{"found":"Order 7 owes 4."},"invocations":[{"name":"finder","input":"Settle order 7","text":"Order 7 owes 4.","output":"Order 7 owes 4."}],"frame":{"workflow":{"rounds":[[{"name":"finder","input":"Settle order 7","text":"Order 7 owes 4.","output":"Order 7 owes 4."}]],"open":[{"index":1,"input":"Order 7 owes 4.","last":true,"name":"payer","frame":{"agent":{"id":"ca7f3526","messages":[{"role":"user","content":"Order 7 owes 4."},{"role":"assistant","content":"","toolCalls":[{"id":"call_060b07e38d7f4308b1419a3041daa6fb","name":"pay","arguments":{"amount":4}}]},{"role":"tool","callId":"call_060b07e38d7f4308b1419a3041daa6fb","name":"pay","content":"{\"pay\":{\"receipt\":\"paid-4\",\"problems\":[]}}","status":"ok"}],"sent":{"dc9026578c0b17a175bd55f5ea45eae50b395e0c3e2ef7939a2aa9f8b8bb27cb":{"status":"ok","text":"{\"pay\":{\"receipt\":\"paid-4\",\"problems\":[]}}","repairs":[]}},"sentEarlier":{}}},"sent":{"dc9026578c0b17a175bd55f5ea45eae50b395e0c3e2ef7939a2aa9f8b8bb27cb":{"status":"ok","text":"{\"pay\":{\"receipt\":\"paid-4\",\"problems\":[]}}","repairs":[]}}}]}},"writes":{"ca7f3526":[{"role":"assistant","content":"","toolCalls":[{"name":"pay","arguments":{"amount":4},"id":"call_ca7f3526_2"}]},{"role":"tool","callId":"call_ca7f3526_2","name":"pay","content":"{\"pay\":{\"receipt\":\"paid-4\",\"problems\":[]}}","status":"ok"}]}},"formatVersion":1}', NULL, 0, 1798894833054);
INSERT INTO movie_agent_events VALUES ('finished-write', 'ana', 1798894832825, 0, 'approval-decided', '{"runId":"finished-write","at":1798894832825,"user":"ana","role":"clerk","type":"approval-decided","tool":"pay","variables":{"amount":1,"tenant":"acme"},"decision":"parked","approvalId":"5548e93b19e32a784e3828e3"}');
INSERT INTO movie_agent_events VALUES ('finished-write', 'ana', 1798894832825, 1, 'tool-end', '{"runId":"finished-write","at":1798894832825,"user":"ana","role":"clerk","type":"tool-end","spanId":"5c300f45-69a8-423e-97fa-a76a61b95e0a","tool":"pay","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","variables":{"amount":1,"tenant":"acme"},"repairs":[],"decision":"parked","approvalId":"5548e93b19e32a784e3828e3","status":"pending","problem":"Waiting for approval. Nothing has been changed yet. Do not repeat the call.","durationMs":11.356577000000016}');
INSERT INTO movie_agent_events VALUES ('finished-write', 'ana', 1798894832833, 2, 'approval-decided', '{"type":"approval-decided","runId":"finished-write","user":"ana","role":"clerk","at":1798894832833,"tool":"pay","variables":{"amount":1,"tenant":"acme"},"decision":"approved","approvalId":"5548e93b19e32a784e3828e3","decidedBy":"boss"}');
INSERT INTO movie_agent_events VALUES ('finished-write', 'ana', 1798894832863, 3, 'tool-end', '{"runId":"finished-write","at":1798894832863,"user":"ana","role":"clerk","type":"tool-end","spanId":"ae021baf-fd0e-4f20-af5d-4fa0a18d57da","tool":"pay","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","variables":{"amount":1,"tenant":"acme"},"repairs":[],"decision":"approved","approvalId":"5548e93b19e32a784e3828e3","status":"ok","durationMs":28.045623999999975}');
INSERT INTO movie_agent_events VALUES ('parked-write', 'ana', 1798894832869, 4, 'approval-decided', '{"runId":"parked-write","at":1798894832869,"user":"ana","role":"clerk","type":"approval-decided","tool":"pay","variables":{"amount":2,"tenant":"acme"},"decision":"parked","approvalId":"0d3ac4733b6594716dd7901e"}');
INSERT INTO movie_agent_events VALUES ('parked-write', 'ana', 1798894832869, 5, 'tool-end', '{"runId":"parked-write","at":1798894832869,"user":"ana","role":"clerk","type":"tool-end","spanId":"66040dff-08c8-4d2f-b7dd-0a16f1dd600d","tool":"pay","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","variables":{"amount":2,"tenant":"acme"},"repairs":[],"decision":"parked","approvalId":"0d3ac4733b6594716dd7901e","status":"pending","problem":"Waiting for approval. Nothing has been changed yet. Do not repeat the call.","durationMs":3.35311200000001}');
INSERT INTO movie_agent_events VALUES ('keyed-write', 'ana', 1798894832877, 6, 'approval-decided', '{"runId":"keyed-write","at":1798894832877,"user":"ana","role":"clerk","type":"approval-decided","tool":"pay","variables":{"amount":5,"tenant":"acme"},"decision":"approved"}');
INSERT INTO movie_agent_events VALUES ('keyed-write', 'ana', 1798894832886, 7, 'tool-end', '{"runId":"keyed-write","at":1798894832886,"user":"ana","role":"clerk","type":"tool-end","spanId":"31e98ebc-ce81-4d8e-ae3e-77af0bb86072","tool":"pay","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","variables":{"amount":5,"tenant":"acme"},"repairs":[],"decision":"approved","approvalId":"c7d47981c856cdea01e193a9","status":"ok","durationMs":15.72978999999998}');
INSERT INTO movie_agent_events VALUES ('finished-turn', 'ana', 1798894832904, 8, 'agent-start', '{"runId":"finished-turn","at":1798894832904,"user":"ana","role":"clerk","type":"agent-start","name":"agent","spanId":"d2fe8a44-d74f-421e-9e1f-2c14c50daa83"}');
INSERT INTO movie_agent_events VALUES ('finished-turn', 'ana', 1798894832942, 9, 'model-end', '{"runId":"finished-turn","at":1798894832942,"user":"ana","role":"clerk","agent":"agent","parentSpanId":"d2fe8a44-d74f-421e-9e1f-2c14c50daa83","type":"model-end","spanId":"f15075dc-003b-4d15-9df7-36e5ddfbde60","model":"scripted","durationMs":28.58256999999992,"inputTokens":325,"outputTokens":12,"toolCalls":1}');
INSERT INTO movie_agent_events VALUES ('finished-turn', 'ana', 1798894832954, 10, 'tool-end', '{"runId":"finished-turn","at":1798894832954,"user":"ana","role":"clerk","agent":"agent","parentSpanId":"d2fe8a44-d74f-421e-9e1f-2c14c50daa83","type":"tool-end","spanId":"2d272465-e4b3-472f-a4c9-e642fd90cab2","tool":"order","callId":"call_3959079a24bc4e4b88d2a3823052b451","hash":"a6fcf155f70c3b97381abef5b0ea5d3ffcd2881a7d695e4e2ddaf32beb6260b8","variables":{"id":"7"},"repairs":[],"status":"ok","durationMs":12.416042000000061}');
INSERT INTO movie_agent_events VALUES ('finished-turn', 'ana', 1798894832961, 11, 'model-end', '{"runId":"finished-turn","at":1798894832961,"user":"ana","role":"clerk","agent":"agent","parentSpanId":"d2fe8a44-d74f-421e-9e1f-2c14c50daa83","type":"model-end","spanId":"f40f3f5c-97ae-4cbd-a876-c8c9e2e7bb5f","model":"scripted","durationMs":3.68874100000005,"inputTokens":399,"outputTokens":8,"toolCalls":0}');
INSERT INTO movie_agent_events VALUES ('finished-turn', 'ana', 1798894832961, 12, 'agent-end', '{"runId":"finished-turn","at":1798894832961,"user":"ana","role":"clerk","type":"agent-end","name":"agent","spanId":"d2fe8a44-d74f-421e-9e1f-2c14c50daa83","stopReason":"done","durationMs":57.64097299999992}');
INSERT INTO movie_agent_events VALUES ('parked-turn', 'ana', 1798894832966, 13, 'agent-start', '{"runId":"parked-turn","at":1798894832966,"user":"ana","role":"clerk","type":"agent-start","name":"agent","spanId":"93d2557d-2f1f-482c-97c6-c43e1b71f4ec"}');
INSERT INTO movie_agent_events VALUES ('parked-turn', 'ana', 1798894832973, 14, 'model-end', '{"runId":"parked-turn","at":1798894832973,"user":"ana","role":"clerk","agent":"agent","parentSpanId":"93d2557d-2f1f-482c-97c6-c43e1b71f4ec","type":"model-end","spanId":"6dd824ee-6e92-4435-922a-f24f60267190","model":"scripted","durationMs":3.859389999999962,"inputTokens":322,"outputTokens":12,"toolCalls":1}');
INSERT INTO movie_agent_events VALUES ('parked-turn', 'ana', 1798894832979, 15, 'approval-decided', '{"runId":"parked-turn","at":1798894832979,"user":"ana","role":"clerk","agent":"agent","parentSpanId":"93d2557d-2f1f-482c-97c6-c43e1b71f4ec","type":"approval-decided","tool":"pay","variables":{"amount":3,"tenant":"acme"},"decision":"parked","approvalId":"cb104be0912911b01a88b09a"}');
INSERT INTO movie_agent_events VALUES ('parked-turn', 'ana', 1798894832979, 16, 'tool-end', '{"runId":"parked-turn","at":1798894832979,"user":"ana","role":"clerk","agent":"agent","parentSpanId":"93d2557d-2f1f-482c-97c6-c43e1b71f4ec","type":"tool-end","spanId":"f7576c5d-d5f2-47f9-a4af-75926628bcf4","tool":"pay","callId":"call_965ac5fad5934cb8adea8dabde356450","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","variables":{"amount":3,"tenant":"acme"},"repairs":[],"decision":"parked","approvalId":"cb104be0912911b01a88b09a","status":"pending","problem":"Waiting for approval. Nothing has been changed yet. Do not repeat the call.","durationMs":6.19393500000001}');
INSERT INTO movie_agent_events VALUES ('parked-turn', 'ana', 1798894832990, 17, 'agent-end', '{"runId":"parked-turn","at":1798894832990,"user":"ana","role":"clerk","type":"agent-end","name":"agent","spanId":"93d2557d-2f1f-482c-97c6-c43e1b71f4ec","stopReason":"pending","durationMs":23.65937699999995}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894832999, 18, 'agent-start', '{"runId":"stopped-turn","at":1798894832999,"user":"ana","role":"clerk","type":"agent-start","name":"team","spanId":"13453c8b-e382-4dea-9c2c-07b4ca751e8f"}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833000, 19, 'agent-start', '{"runId":"stopped-turn","at":1798894833000,"user":"ana","role":"clerk","agent":"team","parentSpanId":"13453c8b-e382-4dea-9c2c-07b4ca751e8f","type":"agent-start","name":"finder","spanId":"10d83069-59f8-4896-bd0a-8fee7ed3dc65"}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833011, 20, 'model-end', '{"runId":"stopped-turn","at":1798894833011,"user":"ana","role":"clerk","agent":"finder","parentSpanId":"10d83069-59f8-4896-bd0a-8fee7ed3dc65","type":"model-end","spanId":"53043f3e-b475-4909-84bf-2b4f4d391ab6","model":"scripted","durationMs":2.9067060000000993,"inputTokens":139,"outputTokens":12,"toolCalls":1}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833015, 21, 'tool-end', '{"runId":"stopped-turn","at":1798894833015,"user":"ana","role":"clerk","agent":"finder","parentSpanId":"10d83069-59f8-4896-bd0a-8fee7ed3dc65","type":"tool-end","spanId":"a5fde439-90e9-47a5-8168-b6e999bbeece","tool":"order","callId":"call_f50c610db4f44792b2cd803efcb1c13e","hash":"a6fcf155f70c3b97381abef5b0ea5d3ffcd2881a7d695e4e2ddaf32beb6260b8","variables":{"id":"7"},"repairs":[],"status":"ok","durationMs":3.890329000000065}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833026, 22, 'model-end', '{"runId":"stopped-turn","at":1798894833026,"user":"ana","role":"clerk","agent":"finder","parentSpanId":"10d83069-59f8-4896-bd0a-8fee7ed3dc65","type":"model-end","spanId":"9a6f345c-bb03-4899-af13-a0e6464add9d","model":"scripted","durationMs":5.298676999999998,"inputTokens":214,"outputTokens":6,"toolCalls":0}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833026, 23, 'agent-end', '{"runId":"stopped-turn","at":1798894833026,"user":"ana","role":"clerk","agent":"team","parentSpanId":"13453c8b-e382-4dea-9c2c-07b4ca751e8f","type":"agent-end","name":"finder","spanId":"10d83069-59f8-4896-bd0a-8fee7ed3dc65","stopReason":"done","durationMs":26.40206599999999}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833026, 24, 'agent-start', '{"runId":"stopped-turn","at":1798894833026,"user":"ana","role":"clerk","agent":"team","parentSpanId":"13453c8b-e382-4dea-9c2c-07b4ca751e8f","type":"agent-start","name":"payer","spanId":"ea34150a-8ffc-4b04-b932-8317b31a3697"}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833036, 25, 'model-end', '{"runId":"stopped-turn","at":1798894833036,"user":"ana","role":"clerk","agent":"payer","parentSpanId":"ea34150a-8ffc-4b04-b932-8317b31a3697","type":"model-end","spanId":"14e88ccd-ce72-40dc-9d97-6a2fd17c4534","model":"scripted","durationMs":2.56814200000008,"inputTokens":141,"outputTokens":12,"toolCalls":1}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833038, 26, 'approval-decided', '{"runId":"stopped-turn","at":1798894833038,"user":"ana","role":"clerk","agent":"payer","parentSpanId":"ea34150a-8ffc-4b04-b932-8317b31a3697","type":"approval-decided","tool":"pay","variables":{"amount":4,"tenant":"acme"},"decision":"approved"}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833044, 27, 'tool-end', '{"runId":"stopped-turn","at":1798894833044,"user":"ana","role":"clerk","agent":"payer","parentSpanId":"ea34150a-8ffc-4b04-b932-8317b31a3697","type":"tool-end","spanId":"e4887349-fa3d-4656-aa31-5bfde0cb03dd","tool":"pay","callId":"call_060b07e38d7f4308b1419a3041daa6fb","hash":"8ae13e00cac03469709611ab2510a8dfa1e104df9ef524e4a26f90dfe48846bc","variables":{"amount":4,"tenant":"acme"},"repairs":[],"decision":"approved","status":"ok","durationMs":8.351185999999984}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833053, 28, 'model-end', '{"runId":"stopped-turn","at":1798894833053,"user":"ana","role":"clerk","agent":"payer","parentSpanId":"ea34150a-8ffc-4b04-b932-8317b31a3697","type":"model-end","spanId":"7d73dbaa-7586-4e5b-8c21-4e3af46bd36e","model":"scripted","durationMs":3.243516999999997,"inputTokens":0,"outputTokens":0,"toolCalls":0,"error":"The model \"scripted\" failed with HTTP 500: out of memory"}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833054, 29, 'agent-end', '{"runId":"stopped-turn","at":1798894833054,"user":"ana","role":"clerk","agent":"team","parentSpanId":"13453c8b-e382-4dea-9c2c-07b4ca751e8f","type":"agent-end","name":"payer","spanId":"ea34150a-8ffc-4b04-b932-8317b31a3697","stopReason":"error","durationMs":27.497748}');
INSERT INTO movie_agent_events VALUES ('stopped-turn', 'ana', 1798894833054, 30, 'agent-end', '{"runId":"stopped-turn","at":1798894833054,"user":"ana","role":"clerk","type":"agent-end","name":"team","spanId":"13453c8b-e382-4dea-9c2c-07b4ca751e8f","stopReason":"error","durationMs":54.612348}');
INSERT INTO movie_agent_migrations VALUES (1);
INSERT INTO movie_agent_runs VALUES ('finished-write', 'ana', 'clerk', 1798894832813, 1798894832863, 2, 0, 0);
INSERT INTO movie_agent_runs VALUES ('parked-write', 'ana', 'clerk', 1798894832865, 1798894832869, 1, 0, 0);
INSERT INTO movie_agent_runs VALUES ('keyed-write', 'ana', 'clerk', 1798894832877, 1798894832886, 1, 0, 0);
INSERT INTO movie_agent_runs VALUES ('finished-turn', 'ana', 'clerk', 1798894832904, 1798894832961, 1, 2, 744);
INSERT INTO movie_agent_runs VALUES ('parked-turn', 'ana', 'clerk', 1798894832966, 1798894832990, 1, 1, 334);
INSERT INTO movie_agent_runs VALUES ('stopped-turn', 'ana', 'clerk', 1798894832999, 1798894833054, 2, 4, 524);
ALTER TABLE ONLY movie_agent_approvals
    ADD CONSTRAINT movie_agent_approvals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY movie_agent_budgets
    ADD CONSTRAINT movie_agent_budgets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY movie_agent_conversations
    ADD CONSTRAINT movie_agent_conversations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY movie_agent_migrations
    ADD CONSTRAINT movie_agent_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY movie_agent_runs
    ADD CONSTRAINT movie_agent_runs_key PRIMARY KEY (run_id, user_id);
CREATE INDEX movie_agent_approvals_by_state ON movie_agent_approvals USING btree (state, created_at);
CREATE INDEX movie_agent_approvals_by_user ON movie_agent_approvals USING btree (user_id, created_at);
CREATE INDEX movie_agent_events_by_run ON movie_agent_events USING btree (run_id, at);
CREATE INDEX movie_agent_runs_by_start ON movie_agent_runs USING btree (started_at);

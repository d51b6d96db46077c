CREATE TABLE payments (order_id VARCHAR PRIMARY KEY, idempotency_key VARCHAR NOT NULL);
CREATE TABLE wallets (customer VARCHAR PRIMARY KEY, cents BIGINT NOT NULL);
CREATE TABLE credits (charge_id VARCHAR PRIMARY KEY);
INSERT INTO wallets VALUES ('cus_1', 0);

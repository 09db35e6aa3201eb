import { expect, test } from 'vitest';
import { namesSecret, namesSensitive, namesSensitiveIn } from './secret-names.ts';

const SECRETS = `password newPin mnemonic seed_phrase recoveryCode totp otpCode pinCode connectionString DATABASE_URL
  encryptionKey refreshTokens securityAnswer resetLink passwordResetUrl hmacKey serviceAccountKey x-api-key Set-Cookie`;
const PRIVATE = `ssn socialSecurityNumber national_id taxId taxNumber tin passportNo driversLicense cardNumber creditCard pan IBAN
  bankAccountNumber routingNumber sortCode sessionId signedUrl inviteCode invitationLink`;
const HARMLESS = `name phoneNumber orderNumber trackingNumber ssnLast4 maskedCardNumber ibanStatus passportCountry
  sessionCount panSpeed accountId cardId bankAccountId taxRateId postalCode url nextToken passwordHint pinned`;

test('tells secrets from other sensitive names, and both from harmless ones', () => {
  const [secrets, others, harmless] = [SECRETS, PRIVATE, HARMLESS].map((names) => names.split(/\s+/));
  expect(secrets.filter((name) => !namesSecret(name) || !namesSensitive(name))).toEqual([]);
  expect(others.filter((name) => namesSecret(name) || !namesSensitive(name))).toEqual([]);
  expect(harmless.filter(namesSensitive)).toEqual([]);
});

test('a code is sensitive in a gift card or an invitation, and not in their errors or a country', () => {
  const parents = ['GiftCard', 'ActivationCode', 'TeamInvite', 'GiftCardError', 'Country'];
  expect(parents.map((parent) => namesSensitiveIn('code', parent))).toEqual([true, true, true, false, false]);
});

test('a number is sensitive in a credit card, and not in an order or a card on a board', () => {
  const parents = ['CreditCardInput', 'BankAccount', 'Order', 'Card'];
  expect(parents.map((parent) => namesSensitiveIn('number', parent))).toEqual([true, true, false, false]);
});

// Asks a real model the same questions about the same rows, as a table and as minified JSON:
//   node bench/src/results/reading.ts MODEL [BASE_URL] [ROWS] [SEED]
import { quote } from '../../../packages/runtime/src/base/quote.ts';
import { withTables } from '../../../packages/runtime/src/results/table.ts';
import { makeRows } from './rows.ts';

interface Order {
  id: string;
  product: string;
  total: number;
  status: string;
  customer: { name: string; city: string };
}

const QUESTIONS_PER_LIST = 12;
const [model, baseUrl = 'http://127.0.0.1:11434', count = '20', seed = '1'] = process.argv.slice(2);
const orders = makeRows('nested objects', Number(count), Number(seed) * 7919) as unknown as Order[];

const ASKINGS: ((order: Order) => [question: string, answer: string])[] = [
  ({ id, total }) => [`What is the total of order ${id}?`, String(total)],
  ({ id, customer }) => [`In which city is the customer of order ${id}?`, customer.city],
  ({ id, product }) => [`What is the product of order ${id}?`, product],
  ({ product, customer }) => [`What is the name of the customer who ordered ${product}?`, customer.name],
];
const isUnique = ({ product }: Order): boolean =>
  orders.filter((other) => other.product === product).length === 1;
const askable = orders.filter(isUnique);
const questions = Array.from({ length: QUESTIONS_PER_LIST }, (_, index) => {
  const order = askable[Math.floor(((index + 0.5) * askable.length) / QUESTIONS_PER_LIST)] as Order;
  return (ASKINGS[index % ASKINGS.length] as (typeof ASKINGS)[number])(order);
});

async function ask(result: string, question: string): Promise<string> {
  // The result comes first, so that the server reads it once for all questions.
  const content = `A tool returned:\n${result}\n\n${question} Reply with the value only.`;
  const response = await fetch(`${baseUrl}/api/chat`, {
    method: 'POST',
    body: JSON.stringify({
      model,
      messages: [{ role: 'user', content }],
      stream: false,
      options: { temperature: 0, num_predict: 24 },
    }),
  });
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as { message: { content: string } }).message.content;
}

for (const [format, write] of Object.entries({ table: withTables, json: quote })) {
  let marks = '';
  for (const [question, answer] of questions) {
    const reply = await ask(write({ orders }), question);
    marks += new RegExp(`\\b${answer}\\b`, 'i').test(reply) ? '✓' : '✗';
    console.error(format, question, answer, JSON.stringify(reply));
  }
  console.log(`${format.padEnd(5)} ${marks} ${marks.replaceAll('✗', '').length} of ${marks.length}`);
}

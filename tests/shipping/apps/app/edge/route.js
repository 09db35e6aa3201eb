import { makeCalls } from '../../calls.js';

export const runtime = 'edge';

export async function POST() {
  return Response.json(await makeCalls());
}

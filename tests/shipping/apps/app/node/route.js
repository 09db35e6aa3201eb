import { openStore } from '@movie-agent/store';
import { makeCalls } from '../../calls.js';

export async function POST() {
  return Response.json(await makeCalls(await openStore('next.db')));
}

export { langchainDriver } from './driver.ts';
export { langchainEmbedder } from './embedder.ts';
export { guardMiddleware } from './middleware.ts';
export type { ApprovalInterrupt } from './approvals.ts';
export { guardNodes } from './nodes.ts';
export { stopReasonOf } from './reply.ts';
export { langchainTools } from './tools.ts';

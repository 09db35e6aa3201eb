import { memoize } from '@movie-agent/runtime/internal';
import {
  GraphQLSchema,
  NoUnusedFragmentsRule,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLError,
} from 'graphql';

/** A shared file may hold fragments that no tool uses. */
const RULES = specifiedRules.filter((rule) => rule !== NoUnusedFragmentsRule);
const MAX_ERRORS = 1000;

/** graphql 17 calls schemas invalid that are in daily use, GitHub's among them, and then validates nothing. */
const trusted = memoize(
  (schema: GraphQLSchema) => new GraphQLSchema({ ...schema.toConfig(), assumeValid: true }),
);

export function validateDocument(schema: GraphQLSchema, document: DocumentNode): readonly GraphQLError[] {
  return validate(trusted(schema), document, RULES, { maxErrors: MAX_ERRORS });
}

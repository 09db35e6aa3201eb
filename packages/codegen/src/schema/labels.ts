import { memoize, wordsOf } from '@movie-agent/runtime/internal';
import { getNamedType, isNonNullType, isScalarType } from 'graphql';
import { sortByName, withoutTypeSuffix } from '../text.ts';
import {
  hasFields,
  hasId,
  idsOf,
  isList,
  isReadable,
  naturalKeyOf,
  type Field,
  type TypeWithFields,
} from './fields.ts';

/** Whether a field of this type may be selected. */
type IsAllowed = (field: Field, type: TypeWithFields) => boolean;

/**
 * Ways to name a row, the best first, each with its parts. A name is read without that of its type, so
 * `Company.companyName` is `name`. A person's `title` is "Dr", and so comes after the parts of a name.
 */
const NAMES = [
  [/^name$/],
  [/^(?:full|display) name$/],
  [/^(?:first name|firstname|given name|forename)$/, /^(?:last name|lastname|family name|surname)$/],
  [/^title$/],
  [/^(?:subject|headline|label|caption|heading|nickname)$/],
  [/^(?:common|trading|business|company|legal|holder|class) name$|^working title$/],
  [/^(?:street )?address(?: line ?1?)?$|^street$/],
  [/^(?:product|summary)$/],
];
/** A thing with no name of its own is called by both of these. */
const PRODUCT = [/^(?:brand|make)$/, /^model$/];
/** What people quote to mean one row, the best first. */
const HANDLES = [
  /^(?:login|user ?name)$/,
  /^(?:identifier|code|sku|number|no|iid|reference|isbn|symbol)$/,
  /^(?:handle|slug|key|full path)$/,
  /^(?:ref|(?:asset )?tag|part no|(?:booking|ticket|order|invoice|job|case|contract|claim|quote|account|membership|policy|tracking) (?:number|no|code|ref|reference))$/,
  /^(?:(?:serial|fleet|registration|tag|badge|po|reference|confirmation) (?:number|no|code)|(?:licen[cs]e |number )?plate|registration|barcode)$/,
];
/** Any other number that every row has may be a handle too, as a plane's `tailNumber` is. */
const OTHER_HANDLE =
  /^(?!(?:phone|mobile|fax|tel|telephone|contact|tax|vat|house|street|line|page|version|pin|base|head) )\w+ (?:number|no|ref|reference)$/;
const PERSON_NAME = /^(?:\w{3,}(?:ed|er|or|ee|ant|ent)|guest|child|candidate) name$/;
/** Some servers show an address only to a token with a wider scope, so it labels only a row with no handle. */
const EMAIL = /^e ?mail(?: address)?$/;
const ANY_LABEL = new RegExp(
  [...NAMES.flat(), ...PRODUCT, ...HANDLES, EMAIL].map(({ source }) => source).join('|'),
);
/** What a record is about, as a shift is, which is all that some can be called by. */
const ABOUT = /^(?:activity|topic|task|purpose|description)$/;
/** Where some schemas keep a record's own fields. */
const OWN_FIELDS = /^(?:attributes|profile|translation)$/;
const MAX_PARTS = 3;

/**
 * The paths of the fields that label a row: the parts of its name, then its handle, as in
 * `[['firstName'], ['lastName'], ['email']]` or `[['title', 'english']]`. A row with neither, such as a join
 * row, goes by the records that it joins: `[['team', 'name'], ['user', 'login']]`. Empty when nothing labels it.
 */
export function labelPaths(type: TypeWithFields, isAllowed: IsAllowed = isReadable): string[][] {
  const ownLabels = ownLabelFinder(isAllowed);
  const own = ownLabels(type);
  if (own.length > 0) return own;
  const near = borrowedLabels(type, isAllowed, ownLabels);
  if (near.length > 0) return near;
  // An instalment goes by its contract, which goes by its customer.
  const far = borrowedLabels(type, isAllowed, (inner) =>
    hasId(inner) ? borrowedLabels(inner, isAllowed, ownLabels) : [],
  );
  if (far.length > 0) return far;
  const about = singleFieldsOf(type).find(
    (field) => ABOUT.test(field.name) && String(field.type) === 'String!' && isAllowed(field, type),
  );
  return about && hasId(type) ? [[about.name]] : [];
}

function borrowedLabels(
  type: TypeWithFields,
  isAllowed: IsAllowed,
  labelsOf: (related: TypeWithFields) => string[][],
): string[][] {
  const labelsOfRelated = (field: Field): string[][] => {
    const inner = objectOf(field);
    return inner && inner !== type ? under(field, labelsOf(inner)) : [];
  };
  const related = singleFieldsOf(type).filter(
    (field) => labelsOfRelated(field).length > 0 && isAllowed(field, type),
  );
  const holder = related.find((field) => OWN_FIELDS.test(field.name));
  if (holder) return labelsOfRelated(holder);
  const required = related.filter((field) => isNonNullType(field.type));
  const joined = new Set([...required, ...related]);
  return [...joined].slice(0, required.length > 2 ? MAX_PARTS : 2).flatMap(labelsOfRelated);
}

/** Many types refer to the same few, so each is read once. */
const ownLabelFinder = memoize((isAllowed: IsAllowed) =>
  memoize((type: TypeWithFields) => ownLabelPaths(type, isAllowed)),
);

function ownLabelPaths(type: TypeWithFields, isAllowed: IsAllowed): string[][] {
  const prefix = `${withoutTypeSuffix(wordsOf(type.name)).replace(/s$/, '')} `;
  // `PanelModel.modelName` repeats only the last word.
  const bare = (words: string): string =>
    words.replace(new RegExp(`^(?:${prefix}|${prefix.split(' ').at(-2)} )`), '');
  const fields = singleFieldsOf(type).filter(
    (field) =>
      [wordsOf(field.name), bare(wordsOf(field.name))].some((words) => ANY_LABEL.test(words)) &&
      // A summary that may be missing is no title.
      (field.name !== 'summary' || isNonNullType(field.type)) &&
      isAllowed(field, type),
  );
  const pathsOf = (field: Field): string[][] => {
    if (isText(field)) return [[field.name]];
    const inner = objectOf(field);
    // The first few parts of an address do not say where it is.
    if (!inner || hasId(inner) || inner === type || /address/i.test(field.name)) return [];
    const parts = singleFieldsOf(inner).filter((part) => isText(part) && isAllowed(part, inner));
    return under(
      field,
      parts.slice(0, MAX_PARTS).map(({ name }) => [name]),
    );
  };
  const find = (pattern: RegExp): string[][] => {
    const field =
      fields.find(({ name }) => pattern.test(wordsOf(name))) ??
      fields.find(({ name }) => pattern.test(bare(wordsOf(name))));
    return field ? pathsOf(field) : [];
  };
  const firstOf = (ways: string[][][]): string[][] => ways.find((paths) => paths.length > 0) ?? [];
  // A catalogue's line may have no name but its description.
  const isOfStock =
    'description' in type.getFields() &&
    (/\b(?:product|item|article|part) $/.test(prefix)
      ? naturalKeyOf(type) !== undefined
      : prefix.endsWith(' line ') && String(type.getFields().description?.type) === 'String!');
  // A household is known by whoever it is reached through.
  const contact =
    /\b(?:household|customer|account) $/.test(prefix) && !fields.some(({ name }) => /name$/i.test(name))
      ? singleFieldsOf(type).find((field) => wordsOf(field.name) === 'contact name' && isAllowed(field, type))
      : undefined;
  const name = firstOf([
    contact ? [[contact.name]] : [],
    ...NAMES.map((parts) => parts.flatMap(find)),
    isOfStock ? [['description']] : [],
  ]);
  const product = name.length > 0 ? [] : PRODUCT.flatMap(find);
  const other = singleFieldsOf(type).find((field) => isOtherHandle(field) && isAllowed(field, type));
  const handle = firstOf([
    ...HANDLES.map(find),
    name.length === 0 && other ? [[other.name]] : [],
    find(EMAIL),
  ]);
  const own = [...(product.length === PRODUCT.length ? product : name), ...handle];
  if (own.length > 0) return own;
  // With nothing else, a record goes by the one person whom it names, as a funeral does by `deceasedName`.
  const people = singleFieldsOf(type).filter(
    (field) =>
      String(field.type) === 'String!' && PERSON_NAME.test(wordsOf(field.name)) && isAllowed(field, type),
  );
  return people.length === 1 ? people.map((field) => [field.name]) : [];
}

const singleFieldsOf = memoize((type: TypeWithFields): Field[] => {
  const ids = idsOf(type);
  return sortByName(Object.values(type.getFields())).filter(
    (field) => !isList(field.type) && (!ids.includes(field.name) || field.name === naturalKeyOf(type)),
  );
});

function under(field: Field, paths: string[][]): string[][] {
  return paths.map((path) => [field.name, ...path]);
}

function isOtherHandle({ name, type, description }: Field): boolean {
  const showsCode = /\be\.g\. [A-Z]{1,4}-\d{3,}/.test(description ?? '') && !/code|key|pin/i.test(name);
  return String(type) === 'String!' && (showsCode || OTHER_HANDLE.test(wordsOf(name)));
}

function isText(field: Field): boolean {
  const type = getNamedType(field.type);
  return isScalarType(type) && !/^Boolean$|json/i.test(type.name);
}

function objectOf(field: Field): TypeWithFields | undefined {
  const type = getNamedType(field.type);
  return hasFields(type) ? type : undefined;
}

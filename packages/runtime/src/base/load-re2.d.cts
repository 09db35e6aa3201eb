import type * as Re2 from 're2js' with { 'resolution-mode': 'import' };

declare function loadRe2(): typeof Re2;
export = loadRe2;

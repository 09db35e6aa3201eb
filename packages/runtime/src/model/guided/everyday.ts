// Everyday English that no schema spells out. None of it belongs to one API.
import { pairs, words } from '../search/english.ts';

/** Verbs that ask for a change, besides those of the four things that every API does. */
export const CHANGE_VERBS = words(`
  book reserve cancel schedule reschedule postpone delay extend renew pay refund charge send text email forward reply
  transfer enrol enroll suspend freeze lend return close reopen resolve approve reject confirm archive restore complete
  escalate lower increase decrease reduce cut switch terminate activate deactivate enable disable withdraw void enter
  end promote demote upgrade downgrade hand swap shift allocate pop stick knock pencil flag tag tick publish unlock reinstate waive
  turn revoke grant retire release dispatch ship exchange accept decline pause resume unassign lift sign hold unpause unfreeze unblock
`);

/** The verbs of a write that sets whichever fields it is given. */
export const EDITS = 'update|amend|change|edit|modify|patch|revise';

/** What people say, and the words that a write's name may have for it. */
export const WRITE_WORDS: [said: RegExp, named: RegExp][] = [
  [/\b(?:assign|issue|lend|loan)\b/i, /\bcheck out\b/],
  [
    /\b(?:(?:hand|bring|brought|gave|give|drop)\w*\b.{0,40}\bback|return(?:ed)?|is back)\b/i,
    /\b(?:check in|return)\b/,
  ],
  [/\b(?:an?|internal) (?:note|comment) (?:on|to)\b/i, /\b(?:comment|note)\b/],
  [/\bcheck\w* (?:\w+ ){0,2}in\b/i, /\breturn\b/],
  [/\blet (?:\w+ ){1,3}go\b/i, /\b(?:release|cancel)\b/],
  [/\b(?:to|into|from|off)(?: the)? stock\b/i, /\b(?:inventory|stock) adjust|adjust (?:inventory|stock)/],
  [
    /\b(?:off hold|hold off)\b|\b(?:lift|unpause|unsuspend)\b/i,
    /\b(?:release|resume|lift|unhold|reinstate|reactivate)\b/,
  ],
  [
    /\bsign\b.{0,40}\bup\b/i,
    /\b(?:enrol+|register|(?:enrol+ment|registration) create|create (?:enrol+ment|registration))\b/,
  ],
  [/^[Gg]ive\b.* to \p{Lu}/u, /\b(?:re)?assign\b/],
  [/\b(?:tak(?:e|es|ing) over|covering)\b/i, /\b(?:re)?assign\b/],
  [/\b(?:is done|tick\b.{0,30}\boff)\b/i, /\b(?:complete|finish)\b/],
  [/\bgo(?:es|ne|ing) (?:up|down) to \p{Sc}/iu, /\b(?:re)?price\b/],
  [/\b(?:just|has|have) (?:came|come|arrived)\b/i, /\breceive\b/],
  [/\b(?:an extra|another) (?:day|night|week|month)\b/i, /\b(?:extend|due date)\b/],
  [/\bpa(?:y|id)\b/i, /\breimburse/],
  [/\bpaid(?= (?:\w+ ){0,2}\p{Sc})/iu, /\b(?:payment|pay)\b/],
  [/^hand\b.* over to\b/i, /\b(?:transfer|(?:re)?assign)\b/],
  [/\bsold\b/i, /\b(?:(?:record|create) sale|sale (?:record|create)|sell)\b/],
  [/\bclose\b/i, /\b(?:resolve|complete)\b/],
  [/\bgive\b.{0,40}\bcredit\b/i, /\bcredit\b/],
  [/\btake\b.{0,40}\baway\b/i, /\b(?:revoke|remove|unassign)\b/],
  [/^(?:\w+ ){0,3}(?:swap|switch|move)\b/i, /\b(?:exchange|transfer)\b/],
];

/** Words that ask for something to be taken away or called off. */
export const UNDOES =
  /\b(?:cancel\w*|(?:call|tak|took)\w*(?: \w+){0,6} (?:off|out)|delet\w+|remov\w+|eras\w+|destroy|drop|discard|trash|rid|wipe|purge|kill|scrap|bin|clear|take|forget|undo|void|withdr\w+|un(?:book|list|enrol+)|no longer|(?:can|won|don|doesn|isn|aren)['’]?t|not)\b/;

/** Words that put no condition on any kind of record. */
export const EMPTY_WORDS = new Set(
  words(`
    got getting gone go goes going come comes came coming having doing given gave taken took taking made bring brought
    raised issued issue placed created opened booked entered received hold holding sit sitting own owned use used
    know mean work pull spent spend owe owed owes cost costs billed earn earned collect worth haven won
    paying adding incl counting including included excluding leaving ignoring inclusive against towards through per down within onwards
    still already ever currently actually originally exactly roughly approximately really fully right far altogether
    together combined fewer bigger larger smaller later earlier run runs expecting fell switched turned picked picking stuck everything anything something anyone anybody everybody whatever
    value amount size figure money number numbers name names date dates day days time times details list
    ago things items records entries stuff staff business pounds dollars euros popular common
  `),
);
export const EMPTY_PHRASES =
  /\b(?:open (?:or|and) closed|at (?:the moment|present|the (?:front )?(?:desk|counter|till))|(?:on|in) (?:the|our) (?:books|system|database|diary|calendar|list)|on (?:file|record)|day of the week|(?:the|our) team|(?:the|our) (?:whole|entire) \w+|across (?:the|our) \w+|to the (?:nearest \w+|penny|cent|pound|dollar|euro)|\w+ decimal places?|(?:did|does|do|owe) the \w+(?= (?:make|take|earn|owe|altogether))|(?:bunch|couple|handful) of)\b/gi;

export const HONORIFICS = words('dr mr mrs ms miss prof');

/** What people say, and after the colon the words that a field may have for it. */
export const FIELD_WORDS = pairs(`
  weigh kilos heavy heavier heaviest light lighter lightest: weight
  cost expensive cheap cheaper cheapest dearest priciest pricey: price rate cost fee rent amount
  earn paid: salary wage
  owe behind debt fines: amount balance arrears outstanding
  time: minutes hours duration
  score: rating score
  money: amount total salary price cost rent
  units pieces: quantity qty stock
  due: expected deadline
  arrive arriving: arrival
  leave leaving home: departure depart
  percentage: percent
  headcount: guest party
  picked collect collected: pickup
  renewal renew renews: expiry expires renewal renews
  wrong: fault problem symptoms
  people covers diners: party
  owns own owned: owner
  ring contact mobile cell telephone phone: phone mobile telephone
  die died: death
  old oldest young youngest born birthday age dob: birth age
  live based moved town city: city town
  expire expiry run runs lapsed valid good: expiry expires until
  miles odometer mileage: mileage odometer
  left: remaining outstanding balance available stock
  spare unused unsold: remaining available left
  working: technician assignee mechanic engineer
  hold holds fit fits seat seats sleep sleeps spaces places: capacity bays
  pay payments: paid
  approved rejected declined: decided
  buy buying bought: purchased buyer
  charge sell: price rate fee
  come came: total
  hours: minutes mins duration
  minutes: mins duration
  made raised logged opened placed: created booked opened placed reported reporter submitted
  drives drive driving: driver
  teaches teach: teacher
  parent mum dad: guardian
  holiday vacation: leave
  hour: hourly
  tall taller tallest: height
  back: return
  day: daily
  night: nightly
  month: monthly
  value: total amount
  long longest shortest: duration minutes length
`);

/** "OK Ann's request" approves it. */
export const OKAYS =
  /^(?:OK|Okay)(?= \p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?['’]s (?:\p{Ll}+ ){0,2}\p{Ll}+(?<!ed|ing)\W*$)/u;

/** What people say for a state, the states that it means, and those that it denies. */
export const STATE_WORDS: [said: RegExp, means: RegExp, denies?: RegExp][] = [
  [
    /\b(?:no[- ]?shows?|(?:never|did ?n['’o]?t|failed to) (?:(?:turn|show)(?:ed)?(?: up)?|attend|come|came)|missed(?! calls?))\b/gi,
    /^(?:noshow|dna|didnotattend|failedtoattend|missed|absent)$/,
    /^(?:attended|present)$/,
  ],
  [/\b(?:turned|showed) up\b/gi, /^(?:attended|present|arrived|checkedin)$/],
  [/\barrived\b(?! (?:on|in|at|last|this|yesterday|today))/gi, /^(?:checkedin|inhouse)$/],
  [/\bwait(?:ing)?[- ]?list\w*/gi, /^wait(?:ing)?list(?:ed)?$/],
  [/\b(?:fixed|sorted(?! by)|solved|repaired|dealt with)\b/gi, /^(?:resolved|fixed)$/],
  [
    /\b(?:turn(?:ed)? down|(?:declin|refus)ed?|reject(?:ed)?)\b/gi,
    /^(?:(?:declin|refus)ed?|reject(?:ed)?|denied)$/,
  ],
  [/\b(?:ill|poorly|unwell)\b/gi, /^(?:sick|ill)(?:ness)?$/],
  [/\bfull[- ]time\b/gi, /^fulltime$/, /^parttime$/],
  [/\b(?:closed|shut)\b/gi, /^closed$/, /^open$/],
  [
    /\b(?:smashed|broke|broken|crushed|cracked|dropped(?! (?:\w+ ){0,2}(?:back|off|in|below|under|to|by)\b)|damaged)\b/gi,
    /^(?:breakage|damaged?)$/,
  ],
  [/\bgo(?:es|ing)? ahead with\b/gi, /^accepted$/],
  [/\bre-?open\b/gi, /^open$/],
  [new RegExp(OKAYS, 'gu'), /^approved?$/],
  [/\b(?:holiday|vacation)\b/gi, /^annual(?:leave)?$/],
  [/\bbank transfer\b/gi, /^(?:bacs|wire|transfer)$/],
  [/\bpaid\b/gi, /^reimbursed$/],
  [/\bpull(?:s|ed|ing)? out\b/gi, /^withdrawn$/],
  [/\bkittens?\b/gi, /^cat$/],
  [/\bpupp(?:y|ies)\b/gi, /^dog$/],
  [/\b(?:win|won(?!['’]t))\b/gi, /^(?:closed)?won$/],
  [/\blos[et]\b/gi, /^(?:closed)?lost$/],
  [/\bmorning\b/gi, /^am$/],
  [/\bafternoon\b/gi, /^pm$/],
  [/\bevery (?:other|second|two) weeks?\b/gi, /^(?:fortnightly|biweekly)$/],
  [/\bsettled\b/gi, /^paid$/],
  [/\bbounced\b/gi, /^failed$/],
  [/\b(?:paused|on pause)\b/gi, /^(?:paused|frozen|suspended|onhold)$/],
  [/\b(?:empty|unoccupied|vacant)\b/gi, /^vacant$/, /^occupied$/],
  [
    /\b(?:off (?:credit )?(?:hold|stop)|re-?activat\w+|reinstat\w+|un(?:suspend|freez|block|paus)\w*)\b/gi,
    /^(?:active|good(?:standing)?)$/,
  ],
  [/\b(?:successful(?:ly)?|went through)\b/gi, /^succe(?:eded|ss)$/],
  [
    /\b(?:\w+[ -]only(?=[,.:;)]| note)|private(?:ly)?|internal(?:ly)?|(?:should|must)n?(?:['’]t| not) see)/gi,
    /^(?:internal|private)$/,
    /^(?:public|external|\w*visible\w*|shared)$/,
  ],
  [/(?<=\b(?:still|currently|are|is) )out\b(?! of)/gi, /^(?:checkedout|onhire|onloan)$/],
  [/(?<=\b(?:are|is|it|go|goes) )live\b/gi, /^(?:active|published)$/],
  [/\btexts\b|\btext messages?\b/gi, /^(?:accepts|allow)?sms(?:optin|consent)?$/],
  [/\bchecked[ -]in\b/gi, /^inhouse$/],
  [/\bcalled off\b/gi, /^cancell?ed$/],
  [/\bpicked up\b/gi, /^collected$/],
  [
    /\b(?<!(?:having|getting|needs?|to be) )(?:finished|done|completed?)\b/gi,
    /^(?:finished|done|completed?)$/,
  ],
];

/** What people say, and after the colon the kinds of record that it may mean. */
export const RECORD_WORDS = pairs(`
  signed booked booking: booking stay reservation enrolment enrollment registration
  staying stay: reservation booking
  seeing: appointment
  appointment reservation: booking
  bill: invoice
  ticket bug: issue
  role position: vacancy
  holiday vacation: leaverequest absence
  talk: session
  pay paid take took taken taking: payment
  fault: defect
  donation: gift
  donor: supporter
  job: repair vacancy workorder project
  tech: technician
  customer: client account patron organization organisation household
  boat: vessel
  car van: vehicle
  client: customer account
  machine device hardware kit equipment: asset equipment
  deal: opportunity
  company firm: organization organisation account
  supplier: vendor
  vendor: supplier
  show: performance exhibition
  borrow borrowed checked: loan
  deliver delivering: delivery
  staff headcount: employee
  membership: member
  subscriber: subscription
  kid: child
  animal: pet
  parcel package: shipment
`);

/** Phrases that speak of a kind of record with no noun for it. */
export const RECORD_PHRASES: [said: RegExp, kind: RegExp][] = [
  [
    /(?<=^who(?:['’]s| has)) got\b(?! (?:an?|no|more|less|over|under|(?:the )?(?:most|least|\w+est))\b)|(?<=\b(?:got|has|have) (?:\S+ ){0,5})out\b(?= at | now|\W*$)|(?<=\bdue )back\b/gi,
    /^(?:loan|hire|rental|checkout)$/,
  ],
  [
    /(?<=\b(?:money|cash|rent|much) (?:has |have )?)c[ao]me(?= in\b)|(?<=^how much (?:have|did) we (?:\w+ly )?)(?:received?|collect(?:ed)?)\b/gi,
    /^(?:payment|receipt|donation|gift)$/,
  ],
  [/(?<=^how )much(?= (?:is|for) an? )/gi, /^(?:price|rate|tariff)$/],
];

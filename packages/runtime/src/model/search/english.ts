export const words = (text: string): string[] => text.trim().split(/\s+/);

/** Reads lines of what people say, each with a colon and what APIs write for it. */
export const pairs = (text: string): [said: string[], written: string[]][] =>
  text
    .trim()
    .split('\n')
    .map((line) => {
      const [said = '', written = ''] = line.split(':');
      return [words(said), words(written)];
    });

export const STOP_WORDS = new Set(
  words(`
    a about again also an and any are as at be because been being but by can could d did do does don for from
    had has have he her here him his how i if in into is it its just let like ll m need now of on or our please re s
    she should so some t than that the their them then there these they this those to us ve want was we were
    what when where whether which whose why will with would you your
  `),
);

export type Action = 'read' | 'create' | 'update' | 'delete';

/** The everyday verbs for the four things that every API does. */
export const ACTION_VERBS: Record<Action, string[]> = {
  read: words('show list get see view display fetch find look browse check tell search count read'),
  create: words(
    'create add insert make new open start file raise write post leave put begin register record log report draft attach include plan save set give',
  ),
  update: words(
    'update change edit modify rename set fix correct adjust alter tweak amend reword rewrite bump replace move make mark assign reassign push',
  ),
  delete: words('delete remove erase destroy drop discard trash rid wipe purge kill scrap clear kick take'),
};

/** A request that starts with one of these is a question. */
export const QUESTION_WORDS = new Set(
  words('am any are did do does has have how is was were what when where which who whose why'),
);

/** These ask to rank, count or total, which takes a list. */
export const FIGURE_WORDS = new Set(
  words(
    'top most least fewest best worst highest lowest biggest largest smallest low high total sum average per',
  ),
);

/** These turn the verb after them into its opposite: to stop following is to unfollow. */
export const REVERSING_WORDS = new Set(words('stop quit longer undo'));

/** Everyday words, and after the colon the words that APIs use for them. */
export const SYNONYMS = pairs(`
  find look lookup mention: search
  close finish shut end complete done abandon resolve: close complete
  restore recover undo back revive undelete: unarchive restore reopen revert
  cancel abort stop halt withdraw revoke: cancel abort revoke
  shelve retire: archive
  enable activate allow: enable
  disable deactivate off block ban: disable suspend
  approve accept confirm agree: approve accept
  reject decline refuse deny dismiss ignore: reject decline dismiss
  move transfer hand migrate relocate: move transfer
  copy clone duplicate: copy clone
  link connect attach associate hook: link connect
  disconnect detach: unlink disconnect
  subscribe follow watch notify: subscribe subscription follow
  unsubscribe unfollow unwatch unnotify mute: unsubscribe subscription unfollow
  tag label: label tag
  ask: request
  send: submit
  combine: merge
  sort rearrange prioritize: reorder move
  hide collapse: hide
  retry rerun: retry
  download: export
  give: grant
  buy: purchase order
  rename: name title
  reply respond answer say note: comment reply
  signout logoff: logout
  many: count aggregate
  me my myself mine am: viewer me
  who person people someone somebody member colleague everyone account profile: user
  company: organization
  setting preference config: setting preference
  bug ticket problem task defect complaint: issue ticket task
  client buyer shopper: customer
  employee worker teammate: staff member
  cart basket: cart basket
  coupon promo voucher discount: coupon voucher discount promotion
  ship dispatch deliver: fulfill shipment
  reimburse repay: refund
  bill receipt: invoice
  inventory: stock
  spend spent revenue sales bought: total
  photo picture pic: image media avatar
  doc article: document page
  inbox alert: notification
  bookmark favourite: bookmark favorite
  depend related: relation
  quota allowance: limit
  freeze: lock
  meeting appointment: event booking
`);

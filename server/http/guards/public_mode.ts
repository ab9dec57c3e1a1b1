/** The settings of a server that serves other people. A limit of 0 is no limit. */
export interface PublicMode {
  writesPerMinute: number;
  /** What one address may add to the store in a day. */
  dailyMegabytes: number;
  storageMegabytes: number;
  /** How many reverse proxies stand between the server and its visitors. */
  proxies: number;
  adminToken?: string;
}

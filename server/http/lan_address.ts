/** Where other devices on the network find this server, for a page that was opened at localhost. */

export const LOOPBACK = ["127.0.0.1", "localhost", "::1"];

/** Those of containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|tun|utun|tap|wg|tailscale|zt)/i;
const PRIVATE = /^(192\.168\.|10\.|172\.(1[6-9]|2\d|3[01])\.)/;
const THIS_MACHINE_ONLY = /^(127|169\.254)\./;

type Card = Pick<Deno.NetworkInterfaceInfo, "name" | "family" | "address">;

export function siteAddress(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** The name to give others for a server that listens on `host`, if they can reach it at all. */
export function lanHost(host: string, cards: Card[] = networkCards()): string | undefined {
  if (LOOPBACK.includes(host) || THIS_MACHINE_ONLY.test(host)) return undefined;
  if (host !== "0.0.0.0" && host !== "::") return host;
  const doubt = ({ name, address }: Card): number =>
    2 * +VIRTUAL.test(name) + +!PRIVATE.test(address);
  return cards
    .filter(({ family, address }) => family === "IPv4" && !THIS_MACHINE_ONLY.test(address))
    .sort((a, b) => doubt(a) - doubt(b))[0]?.address;
}

/** None, rather than a prompt, for a server that was started without the permission. */
function networkCards(): Card[] {
  const { state } = Deno.permissions.querySync({ name: "sys", kind: "networkInterfaces" });
  return state === "granted" ? Deno.networkInterfaces() : [];
}

import ipaddr from 'ipaddr.js';

const OWN_NETWORKS = ['loopback', 'private', 'uniqueLocal', 'carrierGradeNat'];
const LOCAL_NAME = /^[^.]+$|\.(local|localhost|internal|lan)$/;

/** Why CVs may not be sent there; else null. A model on one's own network may do without TLS. */
export function addressFault(address: string): string | null {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return 'Enter an address that begins with https://.';
  if (url.username || url.password || url.search || url.hash) {
    return 'Enter the address alone. The key has a field of its own.';
  }

  const host = url.hostname.replaceAll(/[[\]]/g, '');
  const range = ipaddr.isValid(host) ? ipaddr.process(host).range() : null;
  if (range ? OWN_NETWORKS.includes(range) : LOCAL_NAME.test(host)) return null;
  if (range && range !== 'unicast') return 'No model can be at this address.';

  return url.protocol === 'https:' ? null : 'Outside your own network, use https://.';
}

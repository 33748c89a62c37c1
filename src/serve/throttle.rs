//! Slows down whoever guesses at the token.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    time::{Duration, Instant},
};

/// How many wrong tokens cost no wait. After these the wait is a second, and doubles with each further one.
const FREE_GUESSES: u32 = 5;
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const FORGET_AFTER: Duration = Duration::from_secs(15 * 60);
/// Further addresses share one count, so that memory stays bounded.
const MOST_ADDRESSES: usize = 10_000;
const OTHERS: IpAddr = IpAddr::V6(Ipv6Addr::UNSPECIFIED);

#[derive(Default)]
pub(super) struct Throttle(HashMap<IpAddr, Guesses>);

struct Guesses {
    count: u32,
    last_at: Instant,
    /// The digest of the last one. A browser repeats an outdated cookie, and that is no guessing.
    last: String,
}

impl Throttle {
    /// How long `address` must wait until a token of its is looked at.
    pub fn wait(&self, address: IpAddr, now: Instant) -> Option<Duration> {
        let guesses = self.0.get(&self.key(address))?;
        let seconds = 2_u64.saturating_pow(guesses.count.checked_sub(FREE_GUESSES)?);
        let wait = Duration::from_secs(seconds).min(LONGEST_WAIT);
        wait.checked_sub(now - guesses.last_at).filter(|rest| !rest.is_zero())
    }

    pub fn note_wrong(&mut self, address: IpAddr, digest: String, now: Instant) {
        self.0.retain(|_, guesses| now - guesses.last_at < FORGET_AFTER);
        let key = self.key(address);
        let guesses = self.0.entry(key).or_insert(Guesses { count: 0, last_at: now, last: String::new() });
        if guesses.last != digest {
            *guesses = Guesses { count: guesses.count + 1, last_at: now, last: digest };
        }
    }

    /// One subscriber has all the addresses of an IPv6 network.
    fn key(&self, address: IpAddr) -> IpAddr {
        let network = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into(),
            address => address,
        };
        if self.0.len() < MOST_ADDRESSES || self.0.contains_key(&network) { network } else { OTHERS }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_up_to_a_minute_for_one_network_only() {
        let (mut throttle, now) = (Throttle::default(), Instant::now());
        let address = |text: &str| text.parse::<IpAddr>().unwrap();
        let waits: Vec<_> = (0..12)
            .map(|guess| {
                throttle.note_wrong(address(&format!("2001:db8::{guess}")), guess.to_string(), now);
                throttle.wait(address("2001:db8::ff"), now).map_or(0, |wait| wait.as_secs())
            })
            .collect();
        assert_eq!(waits, [0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 60, 60]);
        assert_eq!(throttle.wait(address("2001:db8::1"), now + LONGEST_WAIT), None);
        assert_eq!(throttle.wait(address("2001:db8:0:1::1"), now), None);
    }

    #[test]
    fn a_repeated_token_counts_once() {
        let (mut throttle, now, address) = (Throttle::default(), Instant::now(), IpAddr::from([192, 0, 2, 1]));
        (0..20).for_each(|_| throttle.note_wrong(address, "outdated".into(), now));
        assert_eq!(throttle.wait(address, now), None);
    }
}

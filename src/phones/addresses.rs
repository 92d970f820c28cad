//! The laptop's addresses, with the one that phones are likeliest to reach first.

use std::net::IpAddr;

/// How the names of interfaces start, for containers, virtual machines and VPNs.
const VIRTUAL: [&str; 14] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "wg",
    "zt",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub ip: IpAddr,
    pub interface: String,
}

/// IPv4 alone, which every home network has and a player can type.
pub fn of_this_computer() -> Vec<Address> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable =
        interfaces.filter(|own| own.ip().is_ipv4() && (own.is_oper_up() || own.is_loopback()));
    ranked(usable.map(|own| Address { ip: own.ip(), interface: own.name }).collect())
}

pub fn ranked(mut addresses: Vec<Address>) -> Vec<Address> {
    addresses.sort_by_key(|Address { ip, interface }| {
        let name = interface.to_lowercase();
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start))
            || name.contains("virtual")
            || name.contains("vmware");
        let range = match ip {
            IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 0,
            IpAddr::V4(ip) if ip.is_private() => 1,
            IpAddr::V4(ip) if ip.is_link_local() => 3,
            _ => 2,
        };
        (ip.is_loopback(), is_virtual, range)
    });
    addresses
}

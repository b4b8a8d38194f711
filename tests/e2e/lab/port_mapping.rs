//! miniupnpd on a home's router.

use super::{Machine, Program, Service};

/// What a router can be asked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mapper {
    Upnp,
    Pcp,
    /// A router that ignores PCP.
    NatPmp,
}

impl Machine<'_> {
    /// Has its router give ports, for at most `lifetime_s` at a time unless it is asked by UPnP. The
    /// lab must be one [for port mapping](super::Lab::for_port_mapping).
    pub fn map_ports(&self, mapper: Mapper, lifetime_s: u32) -> Service {
        let router = self.router.as_ref().unwrap();
        let by_upnp = mapper == Mapper::Upnp;
        let ignore_pcp = if mapper == Mapper::NatPmp {
            "udp dport 5351 @th,64,8 2 drop;"
        } else {
            ""
        };
        router.run(&format!(
            "nft 'table inet mapped {{
                 chain allowed {{}}; chain inward {{}}; chain outward {{}}
                 chain before {{ type nat hook prerouting priority -100; jump inward; }}
                 chain asked {{ type filter hook input priority 0; {ignore_pcp} }}
             }}'
             nft insert rule ip home through ct status dnat accept"
        ));
        let yes = |is_on| if is_on { "yes" } else { "no" };
        let config = format!(
            "ext_ifname=eth0\nlistening_ip=lan\nhttp_port=5000\nipv6_disable=yes\nsecure_mode=yes\n\
             enable_upnp={}\nenable_natpmp={}\nmin_lifetime=2\nmax_lifetime={lifetime_s}\n\
             upnp_table_name=mapped\nupnp_nat_table_name=mapped\nupnp_forward_chain=allowed\n\
             upnp_nat_chain=inward\nupnp_nat_postrouting_chain=outward\n\
             uuid=00000000-0000-4000-8000-000000000001\n",
            yes(by_upnp),
            yes(!by_upnp),
        );
        std::fs::write(self.path("miniupnpd.conf"), config).unwrap();
        let mut command = router.command("miniupnpd");
        command
            .args(["-d", "-f", "miniupnpd.conf", "-P", "miniupnpd.pid"])
            .current_dir(&self.home);
        let port = if by_upnp { 1900 } else { 5351 };
        Service::listening(Program::start(command), router, "udp", port, String::new())
    }

    /// How many ports its router passes on to it now.
    pub fn mapped_ports(&self) -> usize {
        let mut nft = self.router.as_ref().unwrap().command("nft");
        let rules = nft.arg("list chain inet mapped inward").output().unwrap();
        assert!(rules.status.success());
        String::from_utf8_lossy(&rules.stdout)
            .matches("dnat")
            .count()
    }
}

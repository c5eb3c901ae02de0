"""Where guests find this machine. Its address at home is read from the network adapters, and nothing is sent."""

from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

from sixfold.inputs.errors import InputError

_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))  # likeliest first
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "virtual", "hyper-v")


def home_address() -> str | None:
    import ifaddr

    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), rank, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(ip.ip, str) and IPv4Address(ip.ip) in network
    ]
    return min(found)[2] if found else None


def checked_address(text: str) -> str:
    """One that the user chose. It must not be open to the internet."""
    try:
        address = IPv4Address(text)
    except ValueError:
        raise InputError("give one of this machine's IPv4 addresses, such as 192.168.1.20", place="--address") from None
    if address.is_global or address.is_unspecified or address.is_multicast:
        raise InputError(f"{address} is not an address on a private network", place="--address")
    return str(address)


def checked_origin(text: str) -> str:
    """A public URL, spelled as a browser spells it in an Origin header."""
    refusal = InputError("give a scheme and a name, with no path: https://games.example.org", place="--public-url")
    try:
        url = urlsplit(text.strip())
        name, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise refusal from None
    usual_port = {"https": 443, "http": 80}.get(url.scheme)
    if not (usual_port and name) or " " in name or url.path.strip("/") or url.query or url.fragment or url.username:
        raise refusal
    return f"{url.scheme}://{f'[{name}]' if ':' in name else name}{'' if port in (None, usual_port) else f':{port}'}"


def host_name(origin: str) -> str:
    url = urlsplit(origin)
    return url.netloc.removesuffix(f":{url.port}")

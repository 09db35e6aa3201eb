using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [
    # A date from before Node's modules were on by default.
    (name = "main", worker = (modules = [(name = "main", esModule = embed "out/worker.js")], compatibilityDate = "2025-01-01")),
    (name = "internet", network = (allow = ["local"])),
  ]
);

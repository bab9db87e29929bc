"""Peers on loopback, for Home Assistant's own integrations to talk to.

Radicale, Mosquitto, MPD and ESPHome, built for its `host` platform, are the real
programs. The Cast and AirPlay receivers, the push relay, the Zigbee bridge, Amazon,
GitHub and the Ollama server are ours, reached by the integrations' real clients.
"""

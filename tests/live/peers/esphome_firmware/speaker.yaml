# A voice satellite that runs as a process. The API and the voice assistant are
# ESPHome's own. Its players need an ESP32, so host_audio stands in for one.
esphome:
  name: desk
  friendly_name: Desk

host:

api:
  reboot_timeout: 0s

mdns:
  disabled: true

external_components:
  - source: .
    components: [host_audio, ring_buffer]

media_player:
  - platform: host_audio
    id: player
    name: Player

microphone:
  - platform: host_audio

voice_assistant:
  media_player: player

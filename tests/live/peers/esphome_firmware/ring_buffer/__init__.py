"""Takes the place of ESPHome's component of this name, which needs an ESP32."""

"""A media player and a microphone for ESPHome's host platform."""

import esphome.codegen as cg
from esphome.components import audio
import esphome.config_validation as cv

namespace = cg.esphome_ns.namespace("host_audio")

# The voice assistant loads `audio`, whose set-up insists on an ESP32. The part of its
# C++ that is used here compiles anywhere.
audio.CONFIG_SCHEMA = cv.Schema({})
del audio.to_code

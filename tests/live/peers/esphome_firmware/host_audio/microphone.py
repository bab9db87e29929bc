"""The microphone's place in the configuration."""

import esphome.codegen as cg
from esphome.components import audio, microphone
import esphome.config_validation as cv
from esphome.const import CONF_ID

from . import namespace

SilentMicrophone = namespace.class_("SilentMicrophone", microphone.Microphone)


def _declare_format(config):
    audio.set_stream_limits(16, 16, 1, 1, 16000, 16000)(config)
    return config


CONFIG_SCHEMA = cv.All(
    microphone.MICROPHONE_SCHEMA.extend(
        {cv.GenerateID(): cv.declare_id(SilentMicrophone)}
    ),
    _declare_format,
)


async def to_code(config):
    await microphone.register_microphone(cg.new_Pvariable(config[CONF_ID]), config)

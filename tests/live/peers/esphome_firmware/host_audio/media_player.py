"""The player's place in the configuration."""

import esphome.codegen as cg
from esphome.components import media_player

from . import namespace

Player = namespace.class_("Player", media_player.MediaPlayer, cg.Component)

CONFIG_SCHEMA = media_player.media_player_schema(Player)


async def to_code(config):
    await cg.register_component(await media_player.new_media_player(config), config)
    # See loopback.cpp.
    cg.add_build_flag("-Wl,--wrap=bind")

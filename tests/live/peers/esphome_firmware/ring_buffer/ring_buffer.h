// What the voice assistant needs in order to listen. It gets silence at twice the true
// pace, so that Assist, which waits for 15 seconds of it, gives up sooner.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "esphome/core/hal.h"

namespace esphome::ring_buffer {

struct RingBuffer {
  static auto create(size_t) { return std::make_unique<RingBuffer>(); }
  void write(const void *, size_t) {}
};

}  // namespace esphome::ring_buffer

namespace esphome::audio {

struct RingBufferAudioSource {
  static auto create(auto...) { return std::make_unique<RingBufferAudioSource>(); }
  void clear_buffered_data() {}
  void consume(size_t) { sent_at = millis(); }
  void fill(int, bool) {}
  size_t available() const { return millis() - sent_at < 15 ? 0 : sizeof(silence); }
  const uint8_t *data() const { return silence; }

  uint8_t silence[1024]{};
  uint32_t sent_at{0};
};

}  // namespace esphome::audio

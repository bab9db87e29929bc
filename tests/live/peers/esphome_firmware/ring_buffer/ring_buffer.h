// What the voice assistant needs in order to compile. The microphone is silent, so
// these buffers are always empty.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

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
  void consume(size_t) {}
  void fill(int, bool) {}
  size_t available() const { return 0; }
  const uint8_t *data() const { return nullptr; }
};

}  // namespace esphome::audio

// A voice assistant must have a microphone. Its silence comes from ring_buffer.h.
#pragma once

#include "esphome/components/microphone/microphone.h"

namespace esphome::host_audio {

class SilentMicrophone : public microphone::Microphone {
 public:
  void start() override { state_ = microphone::STATE_RUNNING; }
  void stop() override { state_ = microphone::STATE_STOPPED; }
};

}  // namespace esphome::host_audio

// A CustomDevice over host memory, with one right kernel (abs) and wrong ones (relu, and abs in a dtype that it does not declare).
#include <cmath>
#include <cstdlib>
#include <cstring>

#include "paddle/phi/backends/custom/custom_context.h"
#include "paddle/phi/backends/device_ext.h"
#include "paddle/phi/core/dense_tensor.h"
#include "paddle/phi/core/kernel_registry.h"

namespace {

template <typename... Arguments>
C_Status Succeed(Arguments...) { return C_SUCCESS; }

C_Status Count(size_t* count) { *count = 1; return C_SUCCESS; }
C_Status List(size_t* devices) { devices[0] = 0; return C_SUCCESS; }
C_Status Current(const C_Device device) { device->id = 0; return C_SUCCESS; }
C_Status Allocate(const C_Device, void** pointer, size_t size) { *pointer = std::malloc(size); return C_SUCCESS; }
C_Status Free(const C_Device, void* pointer, size_t) { std::free(pointer); return C_SUCCESS; }
C_Status Copy(const C_Device, void* to, const void* from, size_t size) { std::memcpy(to, from, size); return C_SUCCESS; }

template <typename T, typename Context>
void Abs(const Context& context, const phi::DenseTensor& x, phi::DenseTensor* out) {
  T* result = context.template Alloc<T>(out);
  for (int64_t i = 0; i < x.numel(); ++i) result[i] = std::abs(x.data<T>()[i]);
}

template <typename T, typename Context>
void WrongRelu(const Context& context, const phi::DenseTensor& x, phi::DenseTensor* out) { Abs<T>(context, x, out); }

template <typename T, typename Context>
void AbsUnlessShort(const Context& context, const phi::DenseTensor& x, phi::DenseTensor* out) {
  Abs<T>(context, x, out);
  if (sizeof(T) == 2) out->data<T>()[0] += 1;
}

}  // namespace

void InitPlugin(CustomRuntimeParams* params) {
  PADDLE_CUSTOM_RUNTIME_CHECK_VERSION(params);
  params->device_type = const_cast<char*>("host");
  params->sub_device_type = const_cast<char*>("v1");
  C_DeviceInterface* device = params->interface;
  std::memset(reinterpret_cast<void*>(device), 0, sizeof(C_DeviceInterface));
  device->get_device_count = Count;
  device->get_device_list = List;
  device->get_device = Current;
  device->set_device = Succeed;
  device->create_event = Succeed;
  device->record_event = Succeed;
  device->destroy_event = Succeed;
  device->synchronize_event = Succeed;
  device->synchronize_device = Succeed;
  device->device_memory_allocate = Allocate;
  device->device_memory_deallocate = Free;
  device->memory_copy_h2d = device->memory_copy_d2h = device->memory_copy_d2d = Copy;
}

PD_REGISTER_PLUGIN_KERNEL(abs, host, ALL_LAYOUT, AbsUnlessShort, float, int16_t) {}
PD_REGISTER_PLUGIN_KERNEL(relu, host, ALL_LAYOUT, WrongRelu, float) {}
